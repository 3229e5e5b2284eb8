package unpuzzle.engine.subtree;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.limits.Meter;
import unpuzzle.engine.limits.TaskGroup;
import unpuzzle.engine.plugin.Cluster;
import unpuzzle.engine.plugin.Findings;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Splittable;

/**
 * Runs the rounds of one attempt's tree. It decides whether a round is split, into how many tasks, and where they run.
 */
public final class Scheduler {
    /** Until a round has generated more nodes than this, further threads would cost more time than they save. */
    private static final long MIN_PARALLEL_NODES = 150_000;

    /** Each thread needs many tasks to finish at about the same time as the others. */
    private static final int TASKS_PER_THREAD = 256;

    /** A long search has more, so that little is lost with the running ones, and no core of a cluster waits long. */
    private static final int TASKS_PER_CORE_OF_A_LONG_SEARCH = 2048;

    /** Its small rounds get a task for this many nodes of the round before, and at least {@link #MIN_TASKS}. */
    private static final long NODES_PER_TASK = 1000;

    private static final int MIN_TASKS = 32;

    /** An allowance for a task in this round and the next, and for its line on the way to a cluster. */
    private static final long BYTES_PER_TASK = 1024;

    /** A cluster takes over once a round has run for this long here. It needs about as long to get going. */
    private static final long NANOS_BEFORE_THE_CLUSTER = 500_000_000;

    private final Meter meter;
    private final int threads;
    private final @Nullable LongSearchSetup setup;
    private final Consumer<Outcome> onSolution;
    private FinishedSubtrees previous = new FinishedSubtrees();

    /** The nodes of the round before, or -1 in the first. */
    private long previousNodes = -1;

    private boolean isOnCluster;

    /** @param setup null unless this is a long search */
    public Scheduler(Meter meter, int threads, @Nullable LongSearchSetup setup, Consumer<Outcome> onSolution) {
        this.meter = meter;
        this.threads = threads;
        this.setup = setup;
        this.onSolution = onSolution;
    }

    /** Runs one round, or a whole count. */
    public Findings run(TaskRunner runner, Splittable.Use use, long bound, LongConsumer counted) {
        boolean threadsPay = threads > 1 && (use == Splittable.Use.COUNT || previousNodes > MIN_PARALLEL_NODES);
        TaskResult whole;
        if (setup == null && !threadsPay) {
            whole = runner.run(new Task(0, bound, List.of()), meter, counted);
            counted.accept(whole.count());
        } else {
            whole = runSplit(runner, use, bound, counted);
        }
        previousNodes = whole.generated();
        return whole.findings();
    }

    private TaskResult runSplit(TaskRunner runner, Splittable.Use use, long bound, LongConsumer counted) {
        long expandedBefore = meter.expandedEver();
        long generatedBefore = meter.generatedEver();
        Checkpoint checkpoint = setup == null ? null : setup.checkpoint();
        FinishedSubtrees finished = checkpoint == null ? new FinishedSubtrees() : checkpoint.finished(bound);
        BiConsumer<Task, TaskResult> store =
                checkpoint == null ? (task, result) -> finished.add(task.path(), result) : checkpoint::add;
        List<Partition.Subtree> parts = Partition.of(runner.tree(), bound, meter, tasksWanted(), finished, previous);
        try {
            RoundResults results =
                    new RoundResults(parts, bound, meter, new RoundResults.Receivers(onSolution, counted, store));
            runTasks(runner, results);
            TaskResult whole =
                    results.whole(meter.expandedEver() - expandedBefore, meter.generatedEver() - generatedBefore);
            // With this a later run need not split the round again. A count's total may not fit in a result.
            if (use == Splittable.Use.SOLVE && finished.result() == null) {
                store.accept(new Task(0, bound, List.of()), whole);
            }
            previous = finished;
            return whole;
        } finally {
            meter.setTreeProgress(null);
        }
    }

    private int tasksWanted() {
        if (setup == null) {
            return TASKS_PER_THREAD * threads;
        }
        Cluster cluster = setup.cluster();
        long wanted = (long) TASKS_PER_CORE_OF_A_LONG_SEARCH * (cluster == null ? threads : cluster.cores());
        if (previousNodes >= 0) {
            wanted = Math.min(wanted, previousNodes / NODES_PER_TASK);
        }
        return (int) Math.max(MIN_TASKS, Math.min(wanted, meter.freeMemory() / BYTES_PER_TASK));
    }

    private void runTasks(TaskRunner runner, RoundResults results) {
        Cluster cluster = setup == null ? null : setup.cluster();
        if (!isOnCluster) {
            int[] numbers = results.unfinished();
            long began = meter.timer().now();
            TaskGroup.run(meter, numbers.length, (budget, index) -> {
                boolean leftToCluster = cluster != null && meter.timer().now() - began > NANOS_BEFORE_THE_CLUSTER;
                if (results.needs(numbers[index]) && !leftToCluster) {
                    Task task = results.task(numbers[index]);
                    results.add(task, runner.run(task, (Meter) budget, results::addCountedInPart));
                }
            });
        }
        if (cluster != null && !results.isComplete()) {
            isOnCluster = true;
            ClusterRound.run(cluster, requireNonNull(setup).lines(), results, meter);
        }
    }
}
