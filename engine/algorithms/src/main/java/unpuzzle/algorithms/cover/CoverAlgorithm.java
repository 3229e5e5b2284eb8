package unpuzzle.algorithms.cover;

import java.util.ArrayList;
import java.util.List;
import unpuzzle.algorithms.DeepStack;
import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.engine.placement.ExactCover;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Counter;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.Tally;

/** Solving and counting for a search that can visit every exact cover. */
abstract class CoverAlgorithm extends NamedAlgorithm implements Counter {
    /** Hears of covers. */
    interface Visitor {
        /** The cover is the first {@code count} options. Returns true to end the search. */
        boolean visit(int[] chosen, int count);

        /** The search has made so many choices, and is about to make another. */
        default void pass(int[] chosen, int count) {}
    }

    CoverAlgorithm(String name, String summary, String description) {
        super(name, summary, description, ExactCover.class);
    }

    /** Visits covers until the visitor ends the search, and says whether it did. */
    abstract boolean search(ExactCover problem, Budget budget, Visitor visitor);

    /** Every option's items, with the memory reserved that a search needs for each. */
    static int[][] itemsByOption(ExactCover problem, Budget budget, int bytesAnEntry) {
        long arrayOverhead = 24;
        budget.reserve(arrayOverhead * ((long) problem.options() + problem.primaryItems() + problem.secondaryItems()));
        int[][] items = new int[problem.options()][];
        long unreserved = 0;
        for (int option = 0; option < items.length; option++) {
            items[option] = problem.items(option);
            unreserved += items[option].length;
            if (unreserved > 1 << 16 || option == items.length - 1) {
                budget.reserve(unreserved * bytesAnEntry);
                budget.check();
                unreserved = 0;
            }
        }
        return items;
    }

    @Override
    public final Outcome solve(Run run) {
        ExactCover problem = run.view(ExactCover.class);
        List<int[]> found = new ArrayList<>();
        Visitor visitor = new Visitor() {
            private final boolean traced = run.trace().isOn();

            @Override
            public boolean visit(int[] chosen, int count) {
                return found.add(problem.state(chosen, count));
            }

            @Override
            public void pass(int[] chosen, int count) {
                if (traced) {
                    run.trace().visit(problem.state(chosen, count), count);
                }
            }
        };
        boolean solved = DeepStack.run(problem.primaryItems(), () -> search(problem, run.budget(), visitor));
        return solved
                ? Outcome.filled(found.get(0))
                : Outcome.unsolvable("every choice was tried, and each leads to a contradiction");
    }

    @Override
    public final void count(Run run, Tally tally) {
        ExactCover problem = run.view(ExactCover.class);
        DeepStack.run(
                problem.primaryItems(),
                () -> search(problem, run.budget(), (chosen, count) -> {
                    if (problem.isCounted(chosen, count)) {
                        tally.found(() -> problem.state(chosen, count));
                    }
                    return false;
                }));
    }
}
