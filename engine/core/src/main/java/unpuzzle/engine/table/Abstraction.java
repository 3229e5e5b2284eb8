package unpuzzle.engine.table;

import unpuzzle.engine.plugin.Budget;

/**
 * A graph small enough to hold every distance of, such as a puzzle in which most pieces look alike. Give it to
 * {@link Budget#table}. For one thread; the engine asks for as many as it needs.
 *
 * <p>Its states are the numbers below {@link #size}. Every step costs 1 and can be taken back.
 */
public interface Abstraction {
    /** How many states there are. Some may be out of reach, but each must have its neighbours. */
    long size();

    /** The states at distance 0. */
    long[] goals();

    /** The most neighbours that any state has, or an upper bound. */
    int maxNeighbours();

    /**
     * Writes the states one step from this one to the start of {@code out}, and returns how many there are. States are
     * mostly asked for in rising order.
     */
    int neighbours(long state, long[] out);
}
