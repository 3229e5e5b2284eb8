package unpuzzle.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.collection.Iterator;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;
import unpuzzle.launcher.Main;
import unpuzzle.launcher.cli.Invocation;
import unpuzzle.launcher.command.CompareCommand;
import unpuzzle.launcher.command.CountCommand;
import unpuzzle.launcher.command.SolveCommand;
import unpuzzle.launcher.console.OutputException;
import unpuzzle.launcher.experiment.Plan;
import unpuzzle.launcher.experiment.Runner;
import unpuzzle.launcher.json.JsonRecords;

/**
 * The jar's main class. It executes each run of an experiment as one Spark task. Spark retries a failed task, and
 * delivers one result for each.
 */
public final class SparkRunner implements Runner {
    /** Bounds the driver's memory, which holds a record for every task of a job. */
    private static final int RUNS_PER_JOB = 20_000;

    private final Invocation invocation;
    private volatile @Nullable OutputException saveFailure;

    private final SparkConf settings;
    private final long workerHeapBytes;

    private SparkRunner(Invocation invocation) {
        this.invocation = invocation;
        settings = SparkSettings.of(invocation.spec().puzzle());
        SparkSettings.requireReachableOutput(
                settings, "--out", invocation.options().get(CompareCommand.OUT));
        workerHeapBytes = WorkerMemory.reserve(settings) << 20;
    }

    public static void main(String[] arguments) {
        Main.run(
                List.of(
                        new CompareCommand(SparkRunner::new),
                        new SolveCommand(SparkCluster::start),
                        new CountCommand(SparkCluster::start)),
                arguments);
    }

    @Override
    public void run(Plan plan, int[] numbers, Consumer<String> onFinished) throws IOException {
        // The function that is sent to the executors must not refer to this object.
        long heapBytes = workerHeapBytes;
        PluginFiles files = PluginFiles.read(invocation.pluginPaths());
        try (JavaSparkContext spark = SparkSettings.start(settings)) {
            Broadcast<PluginFiles> plugins = spark.broadcast(files);
            for (int first = 0; first < numbers.length; first += RUNS_PER_JOB) {
                List<String> tasks = Arrays.stream(numbers, first, Math.min(numbers.length, first + RUNS_PER_JOB))
                        .mapToObj(number -> JsonRecords.line(plan.task(number)))
                        .toList();
                runJob(
                        spark.parallelize(tasks, tasks.size())
                                .map(task -> ExecutorWorkers.of(plugins.value(), heapBytes)
                                        .execute(task)),
                        onFinished);
            }
        } catch (SparkException failure) {
            OutputException cause = saveFailure;
            if (cause != null) {
                throw cause;
            }
            throw SparkSettings.failure(failure);
        }
    }

    /**
     * Uses Spark's Scala API, which reports each partition's result once, as it arrives. The Java API would collect
     * them all at the end.
     */
    private void runJob(JavaRDD<String> results, Consumer<String> onFinished) throws SparkException {
        Function1<Iterator<String>, String> only =
                (Function1<Iterator<String>, String> & Serializable) partition -> partition.next();
        results.context()
                .runJob(
                        results.rdd(),
                        only,
                        (partition, line) -> {
                            try {
                                onFinished.accept(line);
                            } catch (OutputException failure) {
                                saveFailure = failure;
                                throw failure;
                            }
                            return BoxedUnit.UNIT;
                        },
                        ClassTag.<String>apply(String.class));
    }
}
