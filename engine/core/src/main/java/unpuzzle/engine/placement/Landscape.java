package unpuzzle.engine.placement;

import java.util.random.RandomGenerator;

/**
 * The view for local search: a full state with a penalty, which moves change by difference. For one thread. A move
 * gives a variable another of its choices. It may also change one {@link #partner}, as a swap does.
 *
 * <p>It begins with whatever the instance gives, and is {@link #fill filled} before anything else is asked of it.
 */
public interface Landscape {
    /** The length of a state. */
    int variables();

    /** Gives each variable that has no value a random one. */
    void fill(RandomGenerator random);

    /** Like {@link #fill}, but avoiding conflicts where that is cheap. */
    default void fillGreedily(RandomGenerator random) {
        fill(random);
    }

    /** Takes away every value that is not fixed, for a restart. */
    void clear();

    /** A variable's present value. */
    int value(int variable);

    /** How many values a variable can take, its present one among them; 1 for a given. It never changes. */
    int choices(int variable);

    /** One of those values, by its index from 0. */
    int choice(int variable, int index);

    /** The present penalty; 0 for a solution, and only then. */
    long penalty();

    /** By how much a move would change the penalty; 0 for the present value. */
    long delta(int variable, int value);

    /** Makes a move. */
    void commit(int variable, int value);

    /** The other variable that a move would change, or -1. */
    default int partner(int variable, int value) {
        return -1;
    }

    /** A random variable that is in a conflict and has several choices; -1 if there is none. */
    int conflicted(RandomGenerator random);

    /**
     * Writes the values most worth trying for a variable, and returns how many. The default is all its choices, or a
     * random sample where they do not fit.
     */
    default int promising(int variable, int[] out, RandomGenerator random) {
        int choices = choices(variable);
        int count = Math.min(choices, out.length);
        for (int i = 0; i < count; i++) {
            out[i] = choice(variable, count == choices ? i : random.nextInt(choices));
        }
        return count;
    }
}
