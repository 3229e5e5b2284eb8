package unpuzzle.algorithms.tree;

import java.util.List;
import unpuzzle.algorithms.DeepStack;
import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.path.Space;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;

/** Depth-limited search. */
public final class DepthLimited extends NamedAlgorithm {
    private static final Option<Integer> DEPTH = Option.integer(
                    "depth", "Most steps in a solution", 0, DeepStack.MOST_CALLS)
            .withDefault("30");

    public DepthLimited() {
        super("dls", "Depth-limited search: any solution within a depth", """
                Depth-first, in next to no memory. It finds a solution whenever one lies within --depth, though
                not always the shortest. Finding none there is giving up, not a proof.""", Space.class, DEPTH);
    }

    @Override
    public Outcome solve(Run run) {
        int depth = run.options().get(DEPTH);
        Pruned space = TracedSpace.of(PathCheck.open(run), run, false);
        DepthLimitedSearch search = new DepthLimitedSearch(space, run.budget());
        if (search.findsGoal(space.rootContext(), depth)) {
            return Outcome.solved(List.copyOf(search.steps), search.steps.isEmpty());
        }
        return search.leastExcess == BoundedSearch.NOTHING_CUT
                ? Outcome.unsolvable(EXHAUSTED)
                : Outcome.gaveUp(noneWithin(depth));
    }
}
