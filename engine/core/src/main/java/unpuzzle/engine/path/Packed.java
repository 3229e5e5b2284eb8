package unpuzzle.engine.path;

/**
 * A space whose states fit into keys of a few words, for searches that remember states.
 *
 * <p>States may share a key if they are interchangeable: goals alike, with moves of the same costs to the same keys.
 * Steps are named by walking from the true start, so they keep the user's labels. Keys are valid in all views of one
 * search.
 */
public interface Packed extends Space {
    /** The length of a key. */
    int words();

    /** Writes the key of this state. */
    void pack(long[] key);

    /** Puts the cursor on a state with this key. Moves made earlier can no longer be undone. */
    void unpack(long[] key);

    /** Turns the key of this state into the key after a move, leaving the cursor here. Often a few bits' work. */
    default void packAfter(int move, long[] key) {
        int token = apply(move);
        pack(key);
        undo(move, token);
    }
}
