package unpuzzle.launcher.batch;

import static java.util.Objects.requireNonNull;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.Solver;
import unpuzzle.engine.plugin.Problem;

/**
 * One place in a batch: a problem, or why there is none.
 *
 * @param number its place, from 1
 * @param inBatch whether the run is known to have other instances
 */
public record Instance(
        long number,
        boolean inBatch,
        @Nullable Problem parsed,
        @Nullable RuntimeException error) {
    /** The problem. If it could not be read, this throws what the reader did. */
    public Problem problem() {
        if (parsed == null) {
            throw requireNonNull(error);
        }
        return parsed;
    }

    /** The first instance has the run's own seed, so the seed reported for any instance repeats it alone. */
    public long seed(long runSeed) {
        return seed(runSeed, number);
    }

    public static long seed(long runSeed, long number) {
        return number == 1
                ? runSeed
                : new SplittableRandom(new SplittableRandom(runSeed).nextLong() + number).nextLong() & Solver.MAX_SEED;
    }

    /** What a line on stderr starts with, to say which instance it is about. */
    public String prefix() {
        return inBatch ? "instance " + number + ": " : "";
    }
}
