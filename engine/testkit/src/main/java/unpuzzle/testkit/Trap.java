package unpuzzle.testkit;

import unpuzzle.engine.plugin.Problem;

/** A small problem whose truth is known. */
interface Trap {
    long UNSOLVABLE = Long.MAX_VALUE;

    Problem problem();

    /** The least cost, or {@link #UNSOLVABLE}. */
    long best();

    /** How many solutions there are, or -1 where that means nothing. */
    default long solutions() {
        return -1;
    }
}
