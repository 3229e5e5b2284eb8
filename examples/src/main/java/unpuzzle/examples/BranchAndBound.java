package unpuzzle.examples;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.plugin.Algorithm;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;

/** An algorithm with an option: depth-first search that goes on after each solution, looking only for cheaper ones. */
public final class BranchAndBound implements Algorithm {
    private static final Option<Integer> DEPTH =
            Option.integer("depth", "Most steps in a solution", 0, 1000).withDefault("40");

    @Override
    public String name() {
        return "branch-and-bound";
    }

    @Override
    public String summary() {
        return "Depth-first, cutting off whatever cannot beat the best solution so far";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(DEPTH);
    }

    @Override
    public Set<Class<?>> needs() {
        return Set.of(Pruned.class);
    }

    @Override
    public Outcome solve(Run run) {
        Pruned space = run.view(Pruned.class);
        Descent descent = new Descent(space, run.budget(), run.options().get(DEPTH));
        descent.search(space.rootContext(), 0);
        if (descent.bestCost < Long.MAX_VALUE) {
            // Something cheaper may lie past the depth, but no less than the estimates there allow.
            return Outcome.solved(descent.best, space.isAdmissible() && descent.leastCutOff >= descent.bestCost);
        }
        return descent.leastCutOff == Long.MAX_VALUE
                ? Outcome.unsolvable("no reachable state is a goal")
                : Outcome.gaveUp("no solution lies within the depth");
    }

    private static final class Descent {
        final Pruned space;
        final Budget budget;
        final int depth;
        final List<String> path = new ArrayList<>();
        List<String> best = List.of();
        long bestCost = Long.MAX_VALUE;
        long leastCutOff = Long.MAX_VALUE;

        Descent(Pruned space, Budget budget, int depth) {
            this.space = space;
            this.budget = budget;
            this.depth = depth;
        }

        void search(int context, long cost) {
            long least = cost + space.estimate();
            if (least >= bestCost) {
                return;
            }
            if (space.isGoal()) {
                best = List.copyOf(path);
                bestCost = cost;
            } else if (path.size() == depth) {
                leastCutOff = Math.min(leastCutOff, least);
            } else {
                int[] moves = space.branches(context);
                budget.spend(1, moves.length);
                for (int move : moves) {
                    long after = cost + space.cost(move);
                    int next = space.follow(context, move);
                    path.add(space.step(move));
                    int token = space.apply(move);
                    search(next, after);
                    space.undo(move, token);
                    path.remove(path.size() - 1);
                }
            }
        }
    }
}
