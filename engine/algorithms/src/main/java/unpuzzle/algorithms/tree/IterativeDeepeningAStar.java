package unpuzzle.algorithms.tree;

import java.util.List;
import java.util.function.Consumer;
import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.algorithms.Weight;
import unpuzzle.algorithms.threads.BoundedSearch;
import unpuzzle.algorithms.threads.BoundedTree;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.path.Space;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Enumerator;
import unpuzzle.engine.plugin.Findings;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.Splittable;

/**
 * IDA* (Korf, 1985): rounds of depth-first search, each of which cuts off the nodes whose f = g + h is above a bound.
 * Here g is the cost from the start, and h is the estimated cost to a goal.
 *
 * <ul>
 *   <li>Complete: yes. It proves a puzzle unsolvable only if a round cuts nothing off.
 *   <li>Optimal: if h is admissible and the weight is at most 1, since the bound then never passes the optimal cost.
 *   <li>Memory: the current path only.
 * </ul>
 *
 * <pre>{@code
 * bound = h(start)
 * while bound is finite:
 *     nextBound = infinity
 *     if search(start, 0): return the path
 *     bound = nextBound
 * return unsolvable
 *
 * search(state, g):
 *     if state is a goal: return true
 *     for each move, leading to a child:
 *         childG = g + cost(move)
 *         f = childG + h(child)
 *         if f > bound: nextBound = min(nextBound, f)
 *         else if search(child, childG): return true
 *     return false
 * }</pre>
 */
public final class IterativeDeepeningAStar extends NamedAlgorithm implements Enumerator, Splittable {
    public IterativeDeepeningAStar() {
        super(
                "idastar",
                "IDA*: least cost, guided by the heuristic, in very little memory",
                """
                Repeats a depth-first search with a rising bound on f, the cost so far plus the estimate. It is
                optimal with any admissible heuristic, consistent or not, at a weight of at most 1.""",
                Space.class,
                Weight.OPTION);
    }

    @Override
    public int preference() {
        return 10;
    }

    @Override
    public Outcome solve(Run run) {
        BoundedTree tree = tree(Use.SOLVE, run);
        long bound = tree.startEstimate();
        while (bound != BoundedSearch.INFINITY) {
            Findings round = tree.searchRound(bound);
            if (round.solution().isPresent()) {
                return round.solution().get();
            }
            bound = round.nextBound();
        }
        return Outcome.unsolvable(EXHAUSTED);
    }

    @Override
    public BoundedTree tree(Use use, Run run) {
        Pruned space = SearchSpaces.informed(run, run.options().get(Weight.OPTION));
        return new BoundedTree(run, space, Search::new, space.isAdmissible());
    }

    @Override
    public void enumerate(Run run, long slack, Consumer<List<String>> listener) {
        SolutionLister.list(run, true, slack, listener);
    }

    /** One round's depth-first search of the nodes whose f is within the bound. */
    private static final class Search extends BoundedSearch {
        Search(Pruned space, Budget budget, long bound) {
            super(space, budget, bound, space.hasUnitCosts());
        }

        /**
         * The state is wherever {@code space} stands, and {@code context} tells it which moves to prune. The space is
         * passed as a parameter because the JIT compiler would check a field's class again after every call.
         */
        private boolean search(Pruned space, int context, long g, int depth) {
            if (space.isGoal()) {
                return true;
            }
            if (depth == MAX_DEPTH) {
                throw budget.giveUp("a path is longer than " + depth + " steps");
            }
            int[] moves = space.branches(context);
            budget.spend(1, moves.length);
            for (int move : moves) {
                long childG = g + space.cost(move);
                long f = childG + space.estimateAfter(move, bound - childG);
                if (f > bound) {
                    if (f < nextBound) {
                        nextBound = f;
                    }
                    continue;
                }
                int childContext = space.follow(context, move);
                int undoToken = space.apply(move);
                boolean found = search(space, childContext, childG, depth + 1);
                space.undo(move, undoToken);
                if (found) {
                    path.addFirst(space.step(move));
                    return true;
                }
            }
            return false;
        }

        /** The root of a subtree has no parent that tested its f, so that test is made here. */
        @Override
        protected boolean searchSubtree(int context, long g) {
            long f = g + space.estimate();
            if (f > bound) {
                nextBound = f;
                return false;
            }
            return search(space, context, g, 0);
        }

        @Override
        protected boolean expands(long g) {
            return g + space.estimate() <= bound;
        }
    }
}
