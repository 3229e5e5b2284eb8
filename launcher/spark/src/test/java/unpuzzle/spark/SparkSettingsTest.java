package unpuzzle.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.apache.spark.SparkConf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SparkSettingsTest {
    private static SparkConf settings(String pairs) {
        SparkConf settings = new SparkConf(false);
        for (String pair : pairs.split(" ", -1)) {
            String[] keyAndValue = pair.split("=", 2);
            settings.set("spark." + keyAndValue[0], keyAndValue[1]);
        }
        return settings;
    }

    /** The containers' sizes are worked out from Spark's page on configuration. */
    @ParameterizedTest
    @CsvSource({
        "master=yarn, 1408",
        "master=yarn executor.memory=10g, 11264",
        "master=yarn executor.memory=2048 executor.memoryOverhead=1000, 3048",
        "master=yarn executor.memory=1g executor.minMemoryOverhead=1g, 2048",
        "master=k8s://cluster executor.memory=4g executor.memoryOverheadFactor=0.5, 6144"
    })
    void theWorkerFitsInTheOverheadOfAContainerOfTheSameSize(String given, long container) {
        SparkConf settings = settings(given);
        long heap = WorkerMemory.reserve(settings);
        long overhead = settings.getSizeAsMb("spark.executor.memoryOverhead");
        assertThat(settings.getSizeAsMb("spark.executor.memory") + overhead).isEqualTo(container);
        assertThat(heap).isBetween(container / 3, overhead - 350);
    }

    @Test
    void aContainerWithNoRoomForAWorkerIsRefused() {
        assertThatThrownBy(() -> WorkerMemory.reserve(settings("master=yarn executor.memory=512m")))
                .hasMessageContaining("896 MiB is too small");
    }

    @ParameterizedTest
    @ValueSource(strings = {"submit.deployMode=cluster", "submit.deployMode=client kubernetes.submitInDriver=true"})
    void clusterModeNeedsAnAbsoluteFolderThatIsSaidToBeShared(String mode) {
        SparkConf shared = settings(mode + " unpuzzle.sharedOutput=true");
        assertThatCode(() -> SparkSettings.requireReachableOutput(shared, "--out", "/shared/study"))
                .doesNotThrowAnyException();
        assertThatThrownBy(() -> SparkSettings.requireReachableOutput(settings(mode), "--out", "/shared/study"))
                .hasMessageContaining("Use client mode");
        assertThatThrownBy(() -> SparkSettings.requireReachableOutput(shared, "--out", "study"))
                .hasMessageContaining("absolute");
        assertThatThrownBy(() -> SparkSettings.requireReachableOutput(shared, "--checkpoint", null))
                .hasMessageContaining("give --checkpoint");
    }
}
