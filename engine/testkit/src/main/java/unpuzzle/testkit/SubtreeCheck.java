package unpuzzle.testkit;

import static unpuzzle.testkit.CheckFailure.require;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import unpuzzle.engine.Count;
import unpuzzle.engine.LongSearch;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.plugin.Cluster;
import unpuzzle.engine.plugin.Splittable;
import unpuzzle.engine.plugin.Splittable.Use;
import unpuzzle.testkit.problems.KnownProblem;

/** Checks that a {@link Splittable} algorithm gives the same answers when its tasks run on another solver's trees. */
final class SubtreeCheck {
    /** Tasks cost much more than the few nodes of these problems, so only a sample is searched. */
    private static final int MAX_PROBLEMS = 150;

    private static final long NANOS_PER_READING = 1_000_000_000;

    /** Runs the tasks at once, on the calling thread. */
    private record OtherSolver(LongSearch search, Use use) implements Cluster {
        @Override
        public int cores() {
            return 1;
        }

        @Override
        public Future<?> submit(List<String> tasks, Consumer<String> onResult) {
            search.runTasks(use, tasks).forEach(onResult);
            return CompletableFuture.completedFuture(tasks);
        }
    }

    private SubtreeCheck() {}

    /**
     * @param solvers each reads the index of a problem as that problem
     * @param nodes the limit on each search
     */
    static String run(List<KnownProblem> problems, Supplier<Solver.Builder> solvers, long nodes, Use use) {
        Solver whole = solvers.get().threads(1).nodeLimit(nodes).build();
        // With a clock this fast, no round is short enough to stay away from the cluster.
        AtomicLong clock = new AtomicLong();
        Solver driver = solvers.get()
                .threads(1)
                .clock(() -> clock.addAndGet(NANOS_PER_READING))
                .build();
        Solver executor = solvers.get().threads(1).nodeLimit(100 * nodes).build();
        int compared = 0;
        for (int index = 0; index < problems.size(); index += 1 + problems.size() / MAX_PROBLEMS) {
            KnownProblem known = problems.get(index);
            String text = Integer.toString(index);
            LongSearch split = driver.longSearch(text).on(new OtherSolver(executor.longSearch(text), use));
            Optional<String> expected = use == Use.SOLVE
                    ? answer(whole.solve(known.problem(), 0))
                    : answer(whole.count(known.problem(), 0, Long.MAX_VALUE, null));
            if (expected.isPresent()) {
                Optional<String> actual = use == Use.SOLVE ? answer(split.solve(0)) : answer(split.count(0));
                require(
                        actual.equals(expected),
                        () -> "searched whole it gives " + expected.get() + ", but as tasks "
                                + actual.orElse("no answer") + ", on " + known);
                compared++;
            }
        }
        return compared + (use == Use.SOLVE ? " answers" : " counts") + " are the same as tasks";
    }

    private static Optional<String> answer(Result result) {
        return switch (result.status()) {
            case SOLVED -> Optional.of(result.isFilling() ? result.end() : "the steps " + result.steps());
            case UNSOLVABLE -> Optional.of("'unsolvable'");
            case GAVE_UP -> Optional.empty();
        };
    }

    private static Optional<String> answer(Count count) {
        return count.isComplete() ? Optional.of(count.solutions() + " solutions") : Optional.empty();
    }
}
