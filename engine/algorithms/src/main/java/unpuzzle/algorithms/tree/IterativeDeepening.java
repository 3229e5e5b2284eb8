package unpuzzle.algorithms.tree;

import java.util.List;
import java.util.function.Consumer;
import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.algorithms.threads.BoundedSearch;
import unpuzzle.algorithms.threads.BoundedTree;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.path.Space;
import unpuzzle.engine.plugin.Enumerator;
import unpuzzle.engine.plugin.Findings;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.Splittable;

/**
 * Iterative deepening: {@linkplain DepthLimited depth-limited search} with the bounds 0, 1, 2 and so on.
 *
 * <ul>
 *   <li>Complete: yes, up to {@code --depth}. It proves a puzzle unsolvable only if a round cuts nothing off.
 *   <li>Optimal: if every step costs 1. The answer always has the fewest steps.
 *   <li>Memory: the current path only.
 * </ul>
 *
 * <pre>{@code
 * for bound = 0, 1, 2, ... maxDepth:
 *     if depth-limited search finds a goal within bound: return the path
 *     if it cut nothing off: return unsolvable
 * give up
 * }</pre>
 */
public final class IterativeDeepening extends NamedAlgorithm implements Enumerator, Splittable {
    private static final Option<Integer> DEPTH = Option.integer(
            "depth", "Maximum number of steps in a solution (default: no limit)", 0, BoundedSearch.MAX_DEPTH);

    public IterativeDeepening() {
        super("ids", "Iterative deepening: fewest steps, in very little memory", """
                Depth-limited search, one step deeper each round. The answer has the fewest steps, which is
                optimal where every step costs the same.""", Space.class, DEPTH);
    }

    @Override
    public Outcome solve(Run run) {
        int maxDepth = run.options().find(DEPTH).orElse(BoundedSearch.MAX_DEPTH);
        BoundedTree tree = tree(Use.SOLVE, run);
        for (int bound = 0; bound <= maxDepth; bound++) {
            Findings round = tree.searchRound(bound);
            if (round.solution().isPresent()) {
                // The empty path is optimal whatever the steps cost.
                return bound == 0
                        ? Outcome.solved(List.of(), true)
                        : round.solution().get();
            }
            boolean cutOff = round.nextBound() != BoundedSearch.INFINITY;
            if (!cutOff) {
                return Outcome.unsolvable(EXHAUSTED);
            }
        }
        return Outcome.gaveUp(depthLimitReached(maxDepth));
    }

    @Override
    public BoundedTree tree(Use use, Run run) {
        Pruned space = SearchSpaces.uninformed(run);
        return new BoundedTree(run, space, DepthLimited.Search::new, space.hasUnitCosts());
    }

    @Override
    public void enumerate(Run run, long slack, Consumer<List<String>> listener) {
        SolutionLister.list(run, false, slack, listener);
    }
}
