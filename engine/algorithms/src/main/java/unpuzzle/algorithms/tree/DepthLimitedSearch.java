package unpuzzle.algorithms.tree;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import unpuzzle.algorithms.DeepStack;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.plugin.Budget;

/** The recursion that {@code dls} runs once and {@code ids} runs at every depth. It remembers nothing but its path. */
final class DepthLimitedSearch {
    private final Pruned space;
    private final Budget budget;
    private final Deque<String> steps = new ArrayDeque<>();
    private boolean cutOff;

    DepthLimitedSearch(Pruned space, Budget budget) {
        this.space = space;
        this.budget = budget;
    }

    /** Whether a goal lies within so many steps of the start. */
    boolean findsGoalWithin(int depth) {
        cutOff = false;
        return DeepStack.run(depth, () -> search(space.rootContext(), depth));
    }

    private boolean search(int context, int depthLeft) {
        if (space.isGoal()) {
            return true;
        }
        if (depthLeft == 0) {
            cutOff = true;
            return false;
        }
        budget.spend(1, 0);
        for (int move : space.branches(context)) {
            budget.spend(0, 1);
            int next = space.follow(context, move);
            int token = space.apply(move);
            boolean found = search(next, depthLeft - 1);
            space.undo(move, token);
            if (found) {
                steps.addFirst(space.step(move));
                return true;
            }
        }
        return false;
    }

    /** Whether the last search stopped anywhere at its depth. If not, it has seen every state. */
    boolean wasCutOff() {
        return cutOff;
    }

    List<String> steps() {
        return List.copyOf(steps);
    }
}
