package unpuzzle.algorithms.tree;

import java.util.ArrayDeque;
import java.util.Deque;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.plugin.Budget;

/**
 * One thread's depth-first search within a bound on the path, which is what {@link Rounds} repeats and shares out. It
 * leaves the cursor where it found it.
 */
abstract class BoundedSearch {
    /** Stands for the least excess where the bound cut nothing off. */
    static final long NOTHING_CUT = Long.MAX_VALUE;

    final Pruned space;
    final Budget budget;

    /** The steps from the cursor to the goal that was found. */
    final Deque<String> steps = new ArrayDeque<>();

    /** By how little any node passed the bound. */
    long leastExcess = NOTHING_CUT;

    BoundedSearch(Pruned space, Budget budget) {
        this.space = space;
        this.budget = budget;
    }

    /** How much of the bound a move uses up. */
    abstract int charge(int move);

    /** Whether the search would list the moves at the cursor, with so much of the bound left. */
    abstract boolean expands(long left);

    /** Whether a goal lies below the cursor, within what is left of the bound. */
    abstract boolean findsGoal(int context, long left);
}
