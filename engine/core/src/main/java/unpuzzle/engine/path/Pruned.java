package unpuzzle.engine.path;

/**
 * A space that knows which moves are pointless after which, for searches that remember no states.
 *
 * <p>A context is any {@code int} that sums up the moves made so far. Pruning must keep, to every state, a path of
 * least cost and a path of fewest steps, and must cut every cycle that costs nothing. Searches that remember states
 * ignore it: the two together can lose every optimal path.
 */
public interface Pruned extends Space {
    /** The context at this state when no move has been made. */
    int rootContext();

    /**
     * The moves worth trying here, in a fixed order. The caller never changes the array, and reads it only until it
     * takes back the move that led here; so it can come from a table.
     */
    int[] branches(int context);

    /** The context after a move that is about to be made. */
    int follow(int context, int move);

    /**
     * As {@link #estimateAfter(int)}, but once it is clear that the estimate is above the ceiling, any value between
     * the two will do. The greatest of many look-ups can so stop at the first that is too high.
     */
    default int estimateAfter(int move, long ceiling) {
        return estimateAfter(move);
    }
}
