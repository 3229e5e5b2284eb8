package unpuzzle.algorithms.threads;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.plugin.Budget;

/**
 * One thread's recursive depth-first search of one subtree, within a bound. A subclass supplies the recursion. This
 * class gives it a stack that is deep enough, and lets {@link BoundedTree} run it on many subtrees.
 */
public abstract class BoundedSearch {
    public static final long INFINITY = Long.MAX_VALUE;
    public static final int MAX_DEPTH = DeepStack.MAX_DEPTH;

    protected final Pruned space;
    protected final Budget budget;
    protected final long bound;

    /** The steps to the goal that was found. They are added last to first, as the recursion returns. */
    protected final Deque<String> path = new ArrayDeque<>();

    /** The smallest f above the bound; it becomes the next bound. It stays infinite if nothing is cut off. */
    protected long nextBound = INFINITY;

    private final boolean unitCosts;

    /** With {@code unitCosts}, every move adds 1 to g. */
    protected BoundedSearch(Pruned space, Budget budget, long bound, boolean unitCosts) {
        this.space = space;
        this.budget = budget;
        this.bound = bound;
        this.unitCosts = unitCosts;
    }

    /** Searches from the state where the space stands, which was reached at cost g, and leaves the space there. */
    protected abstract boolean searchSubtree(int context, long g);

    /** Whether the bound allows expanding the state where the space stands, which was reached at cost g. */
    protected abstract boolean expands(long g);

    /** Runs {@link #searchSubtree} on a stack that is deep enough, and returns whether it found a goal. */
    public final boolean run(int context, long g) {
        long depth = !expands(g) ? 0 : unitCosts ? bound - g : MAX_DEPTH;
        return DeepStack.run(depth, () -> searchSubtree(context, g));
    }

    public final List<String> path() {
        return List.copyOf(path);
    }

    public final long nextBound() {
        return nextBound;
    }

    final int cost(int move) {
        return unitCosts ? 1 : space.cost(move);
    }
}
