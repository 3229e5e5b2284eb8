package unpuzzle.sudoku;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the vector solver, which the user opts into by starting Java with {@code --add-modules jdk.incubator.vector}.
 * It is compiled apart and loaded by name, so that nothing else depends on that module.
 */
final class Vectors {
    /** With narrower vectors than AVX-512 the scalar solver is faster. */
    private static final int LEAST_LANES = 16;

    static final Optional<Kit> KIT = find();

    /** Makes vector solvers. */
    interface Kit {
        int lanes();

        GridSolver solver(Runnable onGuess);
    }

    private static final @Nullable Kit WORTHWHILE =
            KIT.isPresent() && KIT.get().lanes() >= LEAST_LANES ? KIT.get() : null;

    private Vectors() {}

    static GridSolver quickestSolver(Runnable onGuess) {
        return WORTHWHILE != null ? WORTHWHILE.solver(onGuess) : new ScalarBands(onGuess);
    }

    private static Optional<Kit> find() {
        Module vectors = ModuleLayer.boot().findModule("jdk.incubator.vector").orElse(null);
        if (vectors == null) {
            return Optional.empty();
        }
        Vectors.class.getModule().addReads(vectors);
        try {
            return Optional.of(Class.forName("unpuzzle.sudoku.VectorBands$VectorKit")
                    .asSubclass(Kit.class)
                    .getDeclaredConstructor()
                    .newInstance());
        } catch (ReflectiveOperationException | LinkageError changed) {
            // The module is still incubating, and a later Java may have changed it.
            return Optional.empty();
        }
    }
}
