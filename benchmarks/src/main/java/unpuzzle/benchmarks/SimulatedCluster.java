package unpuzzle.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import unpuzzle.engine.LongSearch;
import unpuzzle.engine.Result;
import unpuzzle.engine.plugin.Cluster;
import unpuzzle.engine.plugin.Splittable;

/**
 * Estimates the speed-up on a large cluster. It has the engine make the tasks for that many cores, runs them all on
 * this machine, and then works out when the last would have ended if each partition had gone to the first free core.
 */
final class SimulatedCluster implements Cluster {
    /** As in the Spark runner, on a large cluster. */
    private static final int MIN_TASKS_PER_PARTITION = 16;

    private static final int PARTITIONS_PER_CORE = 32;

    /** Assumptions: the driver starts one partition after another, and each costs its executor some time besides. */
    private static final double SECONDS_TO_START = 0.001;

    private static final double SECONDS_BESIDES = 0.01;

    /** The estimate is also made for a search whose tasks take this many times as long. */
    private static final int LONGER = 1000;

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final Pattern NANOS = Pattern.compile("\"nanos\":(\\d+)");

    private final LongSearch machine;
    private final Splittable.Use use;
    private final int cores;

    /** For each round, the seconds of its partitions, up to the first that has a solution. */
    private final List<double[]> rounds = new ArrayList<>();

    private double secondsInTasks;

    SimulatedCluster(LongSearch machine, Splittable.Use use, int cores) {
        this.machine = machine;
        this.use = use;
        this.cores = cores;
    }

    @Override
    public int cores() {
        return cores;
    }

    @Override
    public Future<?> submit(List<String> tasks, Consumer<String> onResult) {
        long began = System.nanoTime();
        int size = Math.max(MIN_TASKS_PER_PARTITION, tasks.size() / (PARTITIONS_PER_CORE * cores));
        double[] seconds = new double[(tasks.size() + size - 1) / size];
        AtomicInteger next = new AtomicInteger();
        AtomicInteger end = new AtomicInteger(seconds.length);
        Runnable work = () -> {
            for (int partition = next.getAndIncrement(); partition < end.get(); partition = next.getAndIncrement()) {
                int first = partition * size;
                long cpuBefore = THREADS.getCurrentThreadCpuTime();
                for (String result :
                        machine.runTasks(use, tasks.subList(first, Math.min(tasks.size(), first + size)))) {
                    Matcher nanos = NANOS.matcher(result);
                    seconds[partition] += nanos.find() ? Long.parseLong(nanos.group(1)) / 1e9 : 0;
                    if (result.contains("\"steps\":")) {
                        end.accumulateAndGet(partition + 1, Math::min);
                    }
                    onResult.accept(result);
                }
                // A pause for garbage collection, which the driver's data causes, must not count as a long task.
                seconds[partition] =
                        Math.min(seconds[partition], (THREADS.getCurrentThreadCpuTime() - cpuBefore) / 1e9);
            }
        };
        CompletableFuture<Void> helper = CompletableFuture.runAsync(work);
        work.run();
        helper.join();
        rounds.add(Arrays.copyOf(seconds, end.get()));
        secondsInTasks += (System.nanoTime() - began) / 1e9;
        return helper;
    }

    /**
     * The driver's own work, which is splitting, the first rounds and reading results, is taken to overlap with
     * nothing.
     */
    void print(String search, Result result) {
        double driver = result.seconds() - secondsInTasks;
        double work = rounds.stream().flatMapToDouble(Arrays::stream).sum();
        double longest = rounds.stream().flatMapToDouble(Arrays::stream).max().orElse(0);
        new Row(Row.format("%s, estimate for %,d cores", search, cores), "", "")
                .print(
                        Row.format(
                                "%.0f s in %,d partitions, the longest %.0f ms",
                                work,
                                rounds.stream().mapToInt(round -> round.length).sum(),
                                1000 * longest),
                        Row.format("driver %.1f s", driver),
                        Row.format(
                                "%.0f x; %.0f x if %,d times as long",
                                work / (driver + elapsed(1)), LONGER * work / (driver + elapsed(LONGER)), LONGER));
    }

    private double elapsed(double scale) {
        double total = 0;
        for (double[] round : rounds) {
            PriorityQueue<Double> freeAt = new PriorityQueue<>(Collections.nCopies(cores, 0.0));
            double started = 0;
            for (double seconds : round) {
                started = Math.max(started + SECONDS_TO_START, freeAt.remove());
                freeAt.add(started + SECONDS_BESIDES + scale * seconds);
            }
            total += Collections.max(freeAt);
        }
        return total;
    }
}
