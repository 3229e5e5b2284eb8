package unpuzzle.spark;

import org.apache.spark.SparkConf;
import unpuzzle.engine.text.InputException;

/**
 * Fits the worker JVM of {@code compare} into the executor's container. YARN and Kubernetes kill a container whose
 * processes together use more than {@code spark.executor.memory} plus {@code spark.executor.memoryOverhead}, and Spark
 * counts any process but the executor as overhead. The executor only passes messages on, so it keeps a small heap and
 * the rest moves to the overhead. The container has the size that the user asked for. All sizes are in MiB.
 */
final class WorkerMemory {
    /** Spark refuses to run in less than 450, and some collectors keep a tenth of the heap for themselves. */
    private static final long EXECUTOR_HEAP = 512;

    /** Classes, compiled code, stacks and buffers. */
    private static final long EXECUTOR_BESIDES_HEAP = 256;

    private static final long WORKER_BESIDES_HEAP = 96;

    /** The collector's own tables grow with the heap. */
    private static final double WORKER_PER_HEAP = 1.06;

    private static final long MIN_WORKER_HEAP = 128;

    private static final String MEMORY = "spark.executor.memory";
    private static final String OVERHEAD = "spark.executor.memoryOverhead";

    private WorkerMemory() {}

    /** Changes the settings to make room for the worker, and returns its heap size. */
    static long reserve(SparkConf settings) {
        if (SparkSettings.isLocal(settings)) {
            return Runtime.getRuntime().maxMemory() >> 20;
        }
        long memory = size(settings, MEMORY, 1024);
        double factor = settings.getDouble(
                OVERHEAD + "Factor",
                isKubernetes(settings) ? settings.getDouble("spark.kubernetes.memoryOverheadFactor", 0.1) : 0.1);
        long overhead = size(
                settings,
                OVERHEAD,
                Math.max((long) (factor * memory), size(settings, "spark.executor.minMemoryOverhead", 384)));
        long container = memory + overhead;
        long heap =
                (long) ((container - EXECUTOR_HEAP - EXECUTOR_BESIDES_HEAP - WORKER_BESIDES_HEAP) / WORKER_PER_HEAP);
        if (!isKubernetes(settings) && !settings.get("spark.master").equals("yarn")) {
            // A standalone master has no containers, and places executors by their memory alone, which must stay.
            return Math.max(heap, MIN_WORKER_HEAP);
        }
        if (heap < MIN_WORKER_HEAP) {
            throw new InputException("a container of " + container
                    + " MiB is too small for an executor and its worker JVM; give --executor-memory 1g or more");
        }
        settings.set(MEMORY, EXECUTOR_HEAP + "m").set(OVERHEAD, (container - EXECUTOR_HEAP) + "m");
        return heap;
    }

    private static boolean isKubernetes(SparkConf settings) {
        return settings.get("spark.master").startsWith("k8s:");
    }

    /** In these settings a number without a unit is in MiB. */
    private static long size(SparkConf settings, String key, long otherwise) {
        return settings.getSizeAsMb(key, otherwise + "m");
    }
}
