package unpuzzle.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show: the start script, signals, pipes and a small heap. */
@Timeout(120)
@DisabledOnOs(OS.WINDOWS)
class DistributionIT {
    private static final Path DISTRIBUTION = Path.of(System.getProperty("distribution"));
    private static final String ENDLESS = "--puzzle slider --example fifteen --algo idastar --heuristic misplaced";

    @TempDir
    Path folder;

    private ProcessBuilder command(Path script, String arguments, String... more) {
        List<String> command = new ArrayList<>(List.of(script.toString()));
        command.addAll(Launch.arguments(arguments, more));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(folder.resolve("stderr").toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder;
    }

    private ProcessBuilder command(String arguments, String... more) {
        return command(DISTRIBUTION.resolve("bin/launcher"), arguments, more);
    }

    private Launch finish(Process process) throws Exception {
        return Launch.of(process, folder.resolve("stderr"));
    }

    private String stderr() throws IOException {
        return Files.readString(folder.resolve("stderr"));
    }

    @Test
    void theMainJobRunsThroughALinkAndLogsToStderr() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("a link"), DISTRIBUTION.resolve("bin/launcher"));
        Launch launch = finish(command(link, "--puzzle cube --algo ids --depth 20 --format plain --verbose")
                .start());
        assertThat(launch.out()).isEqualTo("U F' R' U R U'\n");
        assertThat(launch.err()).contains("DEBUG unpuzzle: Loaded");
        assertThat(launch.code()).isZero();
    }

    @Test
    void anExperimentRunsWithoutTheStartScript() throws Exception {
        String script = """
                java -p "$HERE/lib" -m unpuzzle.launcher/unpuzzle.launcher.Main \\
                  compare --plugins "$HERE/plugins" --puzzle slider --algo astar --out .
                """;
        Launch launch = Launch.of(Launch.script(DISTRIBUTION, folder, script), folder.resolve("stderr"));
        assertThat(launch.code()).as(launch.err()).isZero();
        assertThat(folder.resolve("report.html")).content().contains("1 of 1 (100%)");
    }

    @Test
    void deletingAJarRemovesOnlyItsNames() throws Exception {
        Path copy = folder.resolve("a copy");
        try (Stream<Path> files = Files.walk(DISTRIBUTION)) {
            for (Path file : files.filter(file -> !file.endsWith("unpuzzle-plugin-cube.jar"))
                    .toList()) {
                Files.copy(file, copy.resolve(DISTRIBUTION.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
        ProcessBuilder list = command(copy.resolve("bin/launcher"), "list --format plain");
        // A class archive for this copy would take longer to make than the test does.
        list.environment().put("JAVA_OPTS", "-Xshare:auto");
        assertThat(finish(list.start()).out())
                .contains("slider: auto anytime astar")
                .doesNotContain("cube");
    }

    @Test
    void runningOutOfHeapIsACleanGiveUp() throws Exception {
        ProcessBuilder command = command("--puzzle slider --example fifteen --algo bfs --format json");
        command.environment().put("JAVA_OPTS", "-Xmx24m");
        Launch launch = finish(command.start());
        assertThat(launch.out()).contains("\"status\":\"gave-up\"", "memory");
        assertThat(launch.err()).doesNotContain("Error");
        assertThat(launch.code()).isEqualTo(3);
    }

    /** TERM takes the same path as Ctrl-C's INT, which a test run in the background would inherit as ignored. */
    @Test
    void aSignalAfterSomeProgressGivesUpWithAWholeAnswer() throws Exception {
        Process process = command(ENDLESS + " --format json").start();
        while (!stderr().contains("bound")) {
            Thread.sleep(50);
        }
        process.toHandle().destroy();
        assertThat(finish(process).out())
                .contains("\"status\":\"gave-up\"", "interrupted")
                .endsWith("}\n");
    }

    @Test
    void twoProcessesBuildOneTableAndCacheClearsOnlyItsOwnFiles() throws Exception {
        Path cache = Files.createDirectory(folder.resolve("cache"));
        Files.writeString(cache.resolve("notes.table"), "mine");
        ProcessBuilder solve = command("--puzzle cube --algo table --format plain --quiet");
        ProcessBuilder clear = command("cache clear --format plain");
        for (ProcessBuilder each : List.of(solve, clear)) {
            each.environment().putAll(Map.of("UNPUZZLE_CACHE", cache.toString(), "JAVA_OPTS", "-Xshare:auto"));
        }

        for (Process process : List.of(solve.start(), solve.start())) {
            assertThat(finish(process)).isEqualTo(new Launch(0, "U F' R' U R U'\n", ""));
        }
        assertThat(finish(clear.start()).out()).hasLineCount(1).contains("cube-2x2x2-qtm");
        assertThat(cache.toFile().list()).containsExactly("notes.table");
    }

    @Test
    void theClassArchiveIsMadeInTheBackgroundAndDamageToItIsHarmless() throws Exception {
        Path cache = folder.resolve("cache");
        ProcessBuilder solve = command("--puzzle cube --algo ids --format plain --quiet");
        solve.environment().put("UNPUZZLE_CACHE", cache.toString());
        Launch right = new Launch(0, "U F' R' U R U'\n", "");
        assertThat(finish(solve.start())).isEqualTo(right);
        Path archive = awaitArchive(cache);

        assertThat(finish(solve.start())).isEqualTo(right);
        byte[] bytes = Files.readAllBytes(archive);
        byte[] whole = bytes.clone();
        Arrays.fill(bytes, 100_000, bytes.length, (byte) 31);
        Files.delete(archive);
        Files.write(archive, bytes);
        assertThat(finish(solve.start())).isEqualTo(right);

        Files.write(archive, Arrays.copyOf(whole, whole.length / 4));
        assertThat(finish(solve.start())).isEqualTo(right);
        assertThat(Files.size(awaitArchive(cache))).isGreaterThan(whole.length / 2);
    }

    private static Path awaitArchive(Path cache) throws InterruptedException {
        File[] files;
        do {
            Thread.sleep(100);
            files = cache.toFile().listFiles();
        } while (files == null || files.length != 1 || !files[0].getName().matches("classes-\\d+-\\d+\\.jsa"));
        return files[0].toPath();
    }

    @Test
    void vectorsGiveTheSameSudokus() throws Exception {
        Files.writeString(
                folder.resolve("many"),
                finish(command("generate --puzzle sudoku --count 50 --seed 1").start())
                        .out());
        ProcessBuilder solve = command("--puzzle sudoku --format plain many");
        String scalar = finish(solve.start()).out();
        solve.environment().put("JAVA_OPTS", "--add-modules=jdk.incubator.vector");

        assertThat(finish(solve.start()).out()).hasLineCount(50).isEqualTo(scalar);
    }

    @Test
    void aClosedPipeIsQuiet() throws Exception {
        Files.writeString(folder.resolve("many"), "R U\n".repeat(100_000));
        Process process = command("--puzzle cube --quiet many").start();
        process.getInputStream().close();
        assertThat(process.waitFor()).isZero();
        assertThat(stderr()).isEmpty();
    }

    @Test
    void aFailedWriteIsAnError() throws Exception {
        File full = new File("/dev/full");
        assumeTrue(full.exists());
        assertThat(command("--puzzle cube").redirectOutput(full).start().waitFor())
                .isEqualTo(4);
        assertThat(stderr()).contains("cannot write the output");
    }
}
