package unpuzzle.engine;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.plugin.Cluster;
import unpuzzle.engine.plugin.Splittable;
import unpuzzle.engine.plugin.Splittable.Use;
import unpuzzle.engine.search.LongSearchRunner;
import unpuzzle.engine.text.InputException;

/**
 * One search that can be resumed from a checkpoint, or spread over a {@link Cluster}. Its algorithm must be
 * {@link Splittable}. Get one from {@link Solver#longSearch}. Immutable.
 *
 * <pre>{@code
 * Result result = solver.longSearch(text).withCheckpoint(Path.of("hard")).solve(seed);
 * }</pre>
 *
 * <p>Besides the exceptions of {@link Solver#solve(Problem, long)}, a search throws an {@link InputException} if the
 * algorithm cannot split it or the folder is another search's, and an {@link UncheckedIOException} if the disk or the
 * cluster fails. The finished tasks are kept in any case.
 */
public final class LongSearch {
    private final Solver solver;
    private final Function<Use, LongSearchRunner> runners;
    private final @Nullable Path folder;
    private final @Nullable Cluster cluster;

    LongSearch(
            Solver solver, Function<Use, LongSearchRunner> runners, @Nullable Path folder, @Nullable Cluster cluster) {
        this.solver = solver;
        this.runners = runners;
        this.folder = folder;
        this.cluster = cluster;
    }

    /**
     * Returns a copy that records each finished task in this folder, and skips those that are there. The result's nodes
     * include theirs, and so does the node limit. Its time and the time limit are those of this run alone.
     */
    public LongSearch withCheckpoint(Path checkpoint) {
        return new LongSearch(solver, runners, requireNonNull(checkpoint), cluster);
    }

    /** Returns a copy that sends its tasks to a cluster, from the first round that is not over within a moment. */
    public LongSearch on(Cluster machines) {
        return new LongSearch(solver, runners, folder, requireNonNull(machines));
    }

    /**
     * Checks without a search that the algorithm can split it.
     *
     * @throws InputException if it cannot, naming those that can
     */
    public void requireSplittable(Use use) {
        solver.guarded(() -> runners.apply(use).pairing());
    }

    /** Solves the instance. */
    public Result solve(long seed) {
        return new Result(solver.guarded(() -> runners.apply(Use.SOLVE).solve(seed, folder, cluster)));
    }

    /** Counts all its solutions. */
    public Count count(long seed) {
        return new Count(solver.guarded(() -> runners.apply(Use.COUNT).count(seed, folder, cluster)));
    }

    /**
     * For a machine of a cluster: runs these tasks on the calling thread, and returns their results. All calls share
     * the solver's tables.
     *
     * @throws LimitException at one of the solver's limits
     */
    public List<String> runTasks(Use use, List<String> tasks) {
        return solver.guarded(() -> runners.apply(use).runTasks(tasks));
    }
}
