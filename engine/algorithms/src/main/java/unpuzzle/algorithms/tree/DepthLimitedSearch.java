package unpuzzle.algorithms.tree;

import unpuzzle.algorithms.DeepStack;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.plugin.Budget;

/** The recursion that {@code dls} runs once and {@code ids} runs at every depth. It remembers nothing but its path. */
final class DepthLimitedSearch extends BoundedSearch {
    DepthLimitedSearch(Pruned space, Budget budget) {
        super(space, budget);
    }

    @Override
    int charge(int move) {
        return 1;
    }

    @Override
    boolean expands(long depthLeft) {
        return depthLeft > 0;
    }

    @Override
    boolean findsGoal(int context, long depthLeft) {
        return DeepStack.run(depthLeft, () -> search(context, (int) depthLeft));
    }

    private boolean search(int context, int depthLeft) {
        if (space.isGoal()) {
            return true;
        }
        if (depthLeft == 0) {
            leastExcess = 1;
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
}
