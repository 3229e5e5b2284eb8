package unpuzzle.spark;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.text.InputException;

/** What all three commands do before Spark starts, and how they start it. */
final class SparkSettings {
    /** With this the user says that the output folder has the same path on every machine. Spark cannot tell. */
    static final String SHARED_OUTPUT = "spark.unpuzzle.sharedOutput";

    private SparkSettings() {}

    static SparkConf of(String puzzle) {
        return new SparkConf()
                .setAppName("Unpuzzle: " + puzzle)
                .setIfMissing("spark.log.level", "WARN")
                .setIfMissing("spark.ui.showConsoleProgress", "false")
                // Results are saved and dropped as they come, so their sum does not matter.
                .setIfMissing("spark.driver.maxResultSize", "0");
    }

    static boolean isLocal(SparkConf settings) {
        return settings.get("spark.master", "local").matches("local(\\[.*)?");
    }

    /**
     * Refuses cluster deploy mode unless the results go to a shared folder. The driver then runs on one of the
     * cluster's machines, in a folder that is deleted afterwards.
     *
     * @param folder the value of the flag, or null if it is not given
     */
    static void requireReachableOutput(SparkConf settings, String flag, @Nullable String folder) {
        // Kubernetes starts such a driver in client mode, inside a pod, and marks it with the second setting.
        boolean isInCluster = settings.get("spark.submit.deployMode", "client").equals("cluster")
                || settings.getBoolean("spark.kubernetes.submitInDriver", false);
        boolean isShared = folder != null
                && Path.of(folder).isAbsolute()
                && settings.get(SHARED_OUTPUT, "").equalsIgnoreCase("true");
        if (isInCluster && !isShared) {
            throw new InputException(
                    "in cluster deploy mode the results would stay on the driver's machine. Use client mode, or give "
                            + flag + " an absolute path on a disk that all machines share, and add --conf "
                            + SHARED_OUTPUT + "=true");
        }
    }

    static JavaSparkContext start(SparkConf settings) throws IOException {
        try {
            return new JavaSparkContext(settings);
        } catch (Exception refused) {
            // Scala code throws checked exceptions without declaring them.
            throw failure(refused);
        }
    }

    /** Spark's message, without the stack trace that it holds after its first line. */
    static IOException failure(Exception cause) {
        return new IOException(
                "Spark gave up: "
                        + String.valueOf(cause.getMessage()).lines().findFirst().orElse(""),
                cause);
    }
}
