package unpuzzle.engine.plugin;

import java.util.function.IntSupplier;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.path.Tiled;
import unpuzzle.engine.path.Tiles;

/**
 * An estimate for a puzzle of another jar, which {@code --heuristic} then takes like the puzzle's own. Provide it as a
 * service. Its options become the puzzle's.
 */
public interface Heuristic extends Plugin {
    /** The name of the puzzle, whose positions must be {@link Tiled}. */
    String puzzle();

    /**
     * An estimate, 0 or more, of the cost from the board to a goal, for one thread. The board changes as the search
     * moves, so read it anew at each call.
     *
     * @param options its own and the puzzle's, such as the metric
     */
    IntSupplier open(Tiles board, Options options, Budget budget);

    /** Whether it never overestimates. If not, no result with it is called optimal. */
    default boolean isAdmissible() {
        return true;
    }
}
