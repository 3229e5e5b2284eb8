package unpuzzle.engine.plugin;

import java.util.random.RandomGenerator;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.run.ActiveRun;

/** All that an algorithm gets for one search. */
public sealed interface Run permits ActiveRun {
    /** The values of the algorithm's options. */
    Options options();

    /** Whether the problem offers this class of view. */
    boolean offers(Class<?> type);

    /** A new view of the problem, at its start. */
    <V> V view(Class<V> type);

    /** The only randomness to use, so that a seed repeats the run. */
    RandomGenerator random();

    /** Where work and memory are accounted for. */
    Budget budget();

    /**
     * Marks the start of a round of iterative deepening. Its bound and its nodes show in the progress and the result.
     */
    void beginRound(long bound);
}
