package unpuzzle.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.SimpleFutureAction;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import scala.Function1;
import scala.collection.Iterator;
import scala.jdk.javaapi.CollectionConverters;
import scala.jdk.javaapi.FutureConverters;
import scala.runtime.BoxedUnit;
import unpuzzle.engine.plugin.Splittable;
import unpuzzle.launcher.cli.Invocation;
import unpuzzle.launcher.command.LongSearchJob;

/**
 * Runs a long search's tasks on Spark, each round as one job. Spark retries the tasks of a lost executor, and delivers
 * one result for each partition, however many attempts it has made.
 */
final class SparkCluster implements LongSearchJob.StartedCluster {
    /** Spark takes milliseconds to hand out a task, so each of its tasks is a run of at least this many subtrees. */
    private static final int SUBTREES_PER_PARTITION = 16;

    /** The driver hands them out one at a time, so a large cluster gets fewer for each core. */
    private static final int PARTITIONS_PER_CORE = 32;

    private static final int PARTITIONS_ON_ANY_CLUSTER = 2048;

    private static final long POLL_MILLISECONDS = 250;
    private static final int MAX_POLLS_FOR_EXECUTORS = 120;

    private final JavaSparkContext spark;
    private final Broadcast<ExecutorSearch> search;

    private SparkCluster(JavaSparkContext spark, ExecutorSearch search) {
        this.spark = spark;
        this.search = spark.broadcast(search);
    }

    static SparkCluster start(Invocation invocation, String instance, Splittable.Use use) throws IOException {
        SparkConf settings = SparkSettings.of(invocation.spec().puzzle());
        SparkSettings.requireReachableOutput(
                settings,
                "--checkpoint",
                invocation.options().find(LongSearchJob.CHECKPOINT).orElse(null));
        ExecutorSearch search =
                new ExecutorSearch(PluginFiles.read(invocation.pluginPaths()), invocation.spec(), instance, use);
        SparkCluster cluster = new SparkCluster(SparkSettings.start(settings), search);
        if (settings.get("spark.master").startsWith("spark:")) {
            cluster.awaitExecutors();
        }
        return cluster;
    }

    /**
     * The number of tasks depends on the number of cores. Spark itself waits for the executors of YARN and Kubernetes,
     * but not for those of a standalone master. This waits until some have come, and no more are coming.
     */
    private void awaitExecutors() {
        int driverAlone = 1;
        int before = driverAlone;
        for (int polls = 0;
                polls < MAX_POLLS_FOR_EXECUTORS && !Thread.currentThread().isInterrupted();
                polls++) {
            int now = spark.sc().getExecutorMemoryStatus().size();
            if (now > driverAlone && now == before) {
                return;
            }
            before = now;
            LockSupport.parkNanos(
                    TimeUnit.MILLISECONDS.toNanos(now > driverAlone ? 4 * POLL_MILLISECONDS : POLL_MILLISECONDS));
        }
    }

    /** The cores of the executors that have come, unless the user has set {@code spark.default.parallelism}. */
    @Override
    public int cores() {
        return spark.defaultParallelism();
    }

    /** Uses Spark's Scala API, which reports each partition's result as it arrives. */
    @Override
    public Future<?> submit(List<String> tasks, Consumer<String> onResult) {
        // The function below is sent to the executors, so it must not refer to this object.
        Broadcast<ExecutorSearch> sent = search;
        Function1<Iterator<String>, List<String>> run = (Function1<Iterator<String>, List<String>> & Serializable)
                partition -> sent.value().run(CollectionConverters.asJava(partition.toList()));
        int partitions = Math.min(
                (tasks.size() + SUBTREES_PER_PARTITION - 1) / SUBTREES_PER_PARTITION,
                Math.max(PARTITIONS_ON_ANY_CLUSTER, PARTITIONS_PER_CORE * cores()));
        AtomicInteger unfinished = new AtomicInteger(partitions);
        // A search ends at its next check of the budget once its thread is interrupted.
        spark.setInterruptOnCancel(true);
        SimpleFutureAction<BoxedUnit> job = spark.sc()
                .submitJob(
                        spark.parallelize(tasks, partitions).rdd(),
                        run,
                        CollectionConverters.asScala(IntStream.range(0, partitions)
                                        .<Object>mapToObj(Integer::valueOf)
                                        .toList())
                                .toVector(),
                        (partition, results) -> {
                            unfinished.decrementAndGet();
                            results.forEach(onResult);
                            return BoxedUnit.UNIT;
                        },
                        () -> BoxedUnit.UNIT);
        CompletableFuture<BoxedUnit> done = FutureConverters.asJava(job).toCompletableFuture();
        var unused = done.whenComplete((unit, failure) -> {
            if (failure instanceof CancellationException && unfinished.get() > 0) {
                // The search has its answer, or is at a limit. Spark would log each task that is now stopped as an
                // error.
                spark.setLogLevel("OFF");
                job.cancel();
            }
        });
        return done;
    }

    @Override
    public void close() {
        spark.close();
    }
}
