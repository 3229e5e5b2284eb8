package unpuzzle.engine.subtree;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import unpuzzle.engine.limits.Meter;
import unpuzzle.engine.plugin.Cluster;

/** Sends a round's unfinished tasks to a cluster, and waits for the results that it needs. */
final class ClusterRound {
    /** The limits are checked, and progress is reported, at least this often. */
    private static final long POLL_MILLISECONDS = 50;

    private ClusterRound() {}

    static void run(Cluster cluster, TaskLines lines, RoundResults results, Meter meter) {
        List<String> tasks = Arrays.stream(results.unfinished())
                .mapToObj(number -> lines.write(results.task(number)))
                .toList();
        BlockingQueue<String> arrived = new LinkedBlockingQueue<>();
        Future<?> job;
        try {
            job = cluster.submit(tasks, arrived::add);
        } catch (RuntimeException refused) {
            throw failure(refused);
        }
        try {
            while (!results.isComplete()) {
                boolean hadEnded = job.isDone();
                String line = arrived.poll(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
                if (line != null) {
                    receive(line, lines, results, meter);
                } else if (hadEnded) {
                    job.get();
                    throw new TaskFailure("the cluster ended without the results of some tasks", null);
                }
                meter.check();
            }
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            meter.check();
        } catch (ExecutionException failed) {
            throw failure(requireNonNullElse(failed.getCause(), failed));
        } catch (CancellationException cancelled) {
            throw failure(cancelled);
        } finally {
            job.cancel(true);
        }
    }

    private static void receive(String line, TaskLines lines, RoundResults results, Meter meter) {
        TaskLines.Finished finished = lines.readResult(line)
                .filter(read -> results.hasTask(read.task()))
                .orElseThrow(() -> new TaskFailure("the cluster sent a result that belongs to no task", null));
        if (results.add(finished.task(), finished.result())) {
            meter.addFromElsewhere(
                    finished.result().expanded(), finished.result().generated());
        }
    }

    private static TaskFailure failure(Throwable cause) {
        String message = requireNonNullElse(cause.getMessage(), cause.toString());
        return new TaskFailure(
                "the cluster gave up: " + message.lines().findFirst().orElse(""), cause);
    }
}
