package unpuzzle.engine.placement;

/**
 * The view for exact cover: choose options so that each primary item is covered once, and each secondary item at most
 * once. Items are numbered from 0, the primary ones first.
 */
public interface ExactCover {
    /** How many items must be covered. Searches prefer the earlier of two that are equally tight. */
    int primaryItems();

    /** How many items may be. */
    int secondaryItems();

    /** How many options there are. */
    int options();

    /** The items that an option covers, each once, and at least one of them primary. */
    int[] items(int option);

    /** The state that the first {@code count} of these options make. For a trace, they may be only part of a cover. */
    int[] state(int[] chosen, int count);

    /** Whether a cover is to be counted; false for one that stands for the same solution as another, as by symmetry. */
    default boolean isCounted(int[] chosen, int count) {
        return true;
    }
}
