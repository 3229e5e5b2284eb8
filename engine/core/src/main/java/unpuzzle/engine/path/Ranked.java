package unpuzzle.engine.path;

import unpuzzle.engine.plugin.Budget;

/**
 * A space small enough to number all its states, so that a byte or less for each can stand in for a table of keys.
 * Every move costs 1, and {@link #maxMoves} covers all states.
 */
public interface Ranked extends Reversible {
    /** Names the states, the moves and the goals, whatever the start. It is the name of their {@link Budget#table}. */
    String name();

    /** How many ranks there are. Some may be out of reach, but each must be a state. */
    long size();

    /** This state's number, from 0. States that share a key share a rank. */
    long rank();

    /** Puts the cursor on a state with this rank. Moves made earlier can no longer be undone. */
    void unrank(long rank);

    /** The rank after a move, leaving the cursor here. */
    default long rankAfter(int move) {
        int token = apply(move);
        long rank = rank();
        undo(move, token);
        return rank;
    }
}
