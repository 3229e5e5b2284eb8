package unpuzzle.engine.path;

import unpuzzle.engine.plugin.Replay;

/**
 * The fast view of a path puzzle: a cursor that moves in place, for one thread. It begins at the start. No method but
 * {@link #step} should allocate.
 *
 * <p>A move is any {@code int} that the space chooses. It has a meaning only at the state where it was listed.
 */
public interface Space {
    /**
     * The most moves that any one state has, or an upper bound. It may rise as the cursor moves, but covers this state.
     */
    int maxMoves();

    /**
     * Writes every legal move to the start of {@code out}, always in the same order, and returns how many there are.
     */
    int moves(int[] out);

    /** Makes a move, and returns whatever {@link #undo} needs to take it back. */
    int apply(int move);

    /** Takes back the latest move that is still applied. */
    void undo(int move, int token);

    /** Whether the cursor is at a goal. */
    boolean isGoal();

    /** The name of a move that is about to be made, as {@link Replay#play} takes it. */
    String step(int move);

    /** Whether every move everywhere costs 1, so that fewest steps is least cost. */
    boolean hasUnitCosts();

    /** The cost, 0 or more, of a move that is about to be made. */
    default int cost(int move) {
        return 1;
    }

    /** The estimated cost from here to a goal, 0 or more. */
    default int estimate() {
        return 0;
    }

    /** The estimate after a move. Searches reject most moves, so it pays to answer without making it. */
    default int estimateAfter(int move) {
        int token = apply(move);
        int estimate = estimate();
        undo(move, token);
        return estimate;
    }

    /** Whether the estimate never exceeds the true cost. If not, no search that uses it claims optimality. */
    default boolean isAdmissible() {
        return true;
    }
}
