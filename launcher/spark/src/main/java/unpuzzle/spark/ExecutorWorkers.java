package unpuzzle.spark;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import unpuzzle.launcher.cli.SolverSpec;
import unpuzzle.launcher.console.Console;
import unpuzzle.launcher.experiment.ExperimentWorker;
import unpuzzle.launcher.experiment.Task;
import unpuzzle.launcher.json.JsonRecords;
import unpuzzle.launcher.worker.Worker;

/**
 * The worker JVM of one Spark executor. Its runs of a configuration share the worker, and so one copy of each table.
 * There is one worker at a time, since the container has room for no more. No plugin runs in the executor itself: Spark
 * would take its crash for a lost machine, and retry until the job failed.
 */
final class ExecutorWorkers {
    private static @Nullable ExecutorWorkers ofThisExecutor;

    private static final class SharedWorker {
        final Worker worker;

        /** The configuration whose runs may join, or null if it serves one run alone. */
        final @Nullable SolverSpec spec;

        int users;
        boolean warm;

        SharedWorker(Worker worker, @Nullable SolverSpec spec) {
            this.spec = spec;
            this.worker = worker;
        }

        boolean serves(@Nullable SolverSpec wanted) {
            return wanted != null && wanted.equals(spec) && worker.isAlive();
        }

        /** Synchronized, so that the other runs wait for the warm-up and the tables that it builds. */
        synchronized void warmUp(Task task) throws Worker.LostException, InterruptedException {
            if (!warm) {
                ExperimentWorker.requestWarmUp(worker, task);
                warm = true;
            }
        }
    }

    private final List<Path> pluginPaths;
    private final Console console = Console.ofProcess();
    private final long heapBytes;
    private @Nullable SharedWorker current;

    private ExecutorWorkers(List<Path> pluginPaths, long heapBytes) {
        this.pluginPaths = pluginPaths;
        this.heapBytes = heapBytes;
    }

    static synchronized ExecutorWorkers of(PluginFiles plugins, long heapBytes) {
        if (ofThisExecutor == null) {
            ofThisExecutor = new ExecutorWorkers(plugins.writeOnExecutor(), heapBytes);
        }
        return ofThisExecutor;
    }

    /** Returns the run's line. If a worker cannot start, this throws instead, so that Spark retries the task. */
    String execute(String json) throws InterruptedException {
        Task task = JsonRecords.read(json, Task.class);
        try {
            return execute(task, task.spec());
        } catch (Worker.LostException lostWithOthers) {
            // Any of the runs that shared the worker may have killed it, so each is repeated alone.
            try {
                return execute(task, null);
            } catch (Worker.LostException lost) {
                return task.lineAfterLoss(lost);
            }
        }
    }

    private String execute(Task task, @Nullable SolverSpec sharedWith)
            throws Worker.LostException, InterruptedException {
        SharedWorker shared = acquire(sharedWith);
        try {
            if (sharedWith != null) {
                shared.warmUp(task);
            }
            return ExperimentWorker.requestRun(shared.worker, task);
        } catch (InterruptedException killed) {
            // The search would go on, and killing its JVM is the only way to stop it.
            shared.worker.close();
            throw killed;
        } finally {
            release(shared);
        }
    }

    /** Joins the current worker if it serves this configuration, and otherwise replaces it once it is idle. */
    private synchronized SharedWorker acquire(@Nullable SolverSpec spec) throws InterruptedException {
        while (current != null && current.users > 0 && !current.serves(spec)) {
            wait();
        }
        if (current == null || !current.serves(spec)) {
            if (current != null) {
                current.worker.close();
            }
            current = new SharedWorker(
                    Worker.withFixedHeap(ExperimentWorker.class, pluginPaths, heapBytes, console), spec);
        }
        current.users++;
        return current;
    }

    private synchronized void release(SharedWorker shared) {
        shared.users--;
        notifyAll();
    }
}
