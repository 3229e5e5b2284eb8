package unpuzzle.launcher.command;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.Count;
import unpuzzle.engine.LongSearch;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Status;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.plugin.Cluster;
import unpuzzle.engine.plugin.Splittable;
import unpuzzle.engine.text.InputException;
import unpuzzle.launcher.batch.Instance;
import unpuzzle.launcher.batch.InstanceReader;
import unpuzzle.launcher.batch.InstanceSource;
import unpuzzle.launcher.cli.CommonOptions;
import unpuzzle.launcher.cli.Invocation;
import unpuzzle.launcher.console.OutputException;

/** The one instance of a {@code solve} or {@code count} that has a checkpoint, or runs on a cluster. */
public final class LongSearchJob {
    public static final Option<String> CHECKPOINT = CommonOptions.folder(
            "checkpoint", "Saves the progress of one long search in this folder. Repeating the command resumes it");

    /** A cluster that has been started for one search. */
    public interface StartedCluster extends Cluster, AutoCloseable {
        @Override
        void close();
    }

    /** Starts a cluster. */
    public interface Clusters {
        /** Starts it for the search of this instance, which is a text for {@link Solver#longSearch}. */
        StartedCluster start(Invocation invocation, String instance, Splittable.Use use) throws IOException;
    }

    private final Invocation invocation;
    private final Solver solver;
    private final @Nullable Clusters clusters;
    private final @Nullable Path folder;
    private final Instance instance;
    private final String text;
    private final boolean hadTasks;
    private volatile @Nullable Status status;

    private LongSearchJob(Invocation invocation, Solver solver, @Nullable Clusters clusters) {
        this.invocation = invocation;
        this.solver = solver;
        this.clusters = clusters;
        folder = invocation.options().find(CHECKPOINT).map(Path::of).orElse(null);
        hadTasks = folder != null && folder.resolve("tasks.log").toFile().length() > 0;
        InstanceReader reader = new InstanceReader(invocation, solver).keepingText();
        instance = requireNonNull(reader.next());
        text = instance.parsed() == null ? "" : reader.textOf(instance.problem());
        if (instance.parsed() != null && reader.next() != null) {
            throw new InputException((clusters == null ? "--checkpoint is" : "solve and count on a cluster are")
                    + " for one instance, and the input has several. 'compare' runs and resumes a batch");
        }
    }

    /** Returns null for an ordinary run. */
    static @Nullable LongSearchJob of(Invocation invocation, Solver solver, @Nullable Clusters clusters) {
        return clusters == null && !invocation.options().isGiven(CHECKPOINT)
                ? null
                : new LongSearchJob(invocation, solver, clusters);
    }

    InstanceSource source() {
        return InstanceSource.of(List.of(instance).iterator());
    }

    Result solve(long seed) {
        Result result = run(Splittable.Use.SOLVE, search -> search.solve(seed));
        status = result.status();
        return result;
    }

    Count count(long seed) {
        Count count = run(Splittable.Use.COUNT, search -> search.count(seed));
        status = count.search().status();
        return count;
    }

    private <T> T run(Splittable.Use use, Function<LongSearch, T> job) {
        LongSearch search = solver.longSearch(text);
        search.requireSplittable(use);
        if (folder != null) {
            search = search.withCheckpoint(folder);
        }
        try (StartedCluster cluster = clusters == null ? null : clusters.start(invocation, text, use)) {
            return job.apply(cluster == null ? search : search.on(cluster));
        } catch (IOException | UncheckedIOException failure) {
            throw new OutputException(failure);
        }
    }

    /** Tells the user what the checkpoint means for the answer that has been printed. */
    void printNotes() {
        if (status != null && hadTasks) {
            invocation
                    .console()
                    .note("Resumed from " + folder
                            + ". The nodes include those of earlier runs, and the time does not.");
        }
        if (status == Status.GAVE_UP && folder != null) {
            invocation
                    .console()
                    .note("The finished tasks are saved in " + folder
                            + ". To resume, repeat the command; its limits may change.");
        }
    }
}
