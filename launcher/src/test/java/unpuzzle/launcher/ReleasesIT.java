package unpuzzle.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users wrote and stored with a release still works. Nothing under src/test/releases is ever changed. */
@Timeout(300)
@DisabledOnOs(OS.WINDOWS)
class ReleasesIT {
    private static final Path DISTRIBUTION = Path.of(System.getProperty("distribution"));
    private static final Path RELEASES = Path.of("src/test/releases").toAbsolutePath();
    private static final Path KEPT = RELEASES.resolve("1.0.0");

    @TempDir
    static Path folder;

    /** In a copy of what is kept. */
    private static Launch run(String script) throws Exception {
        ProcessBuilder builder = Launch.script(DISTRIBUTION, folder, script);
        builder.environment().putAll(Map.of("KEPT", KEPT.toString(), "UNPUZZLE_PLUGINS", "kept.jar"));
        return Launch.of(builder, folder.resolve("stderr"));
    }

    @BeforeAll
    static void buildThePlugins() throws Exception {
        Launch build =
                run("cp -R \"$KEPT\"/* .; javac -cp \"$HERE/lib/*\" plugins/kept/*.java; jar cf kept.jar -C plugins .");
        assertThat(build.code()).as(build.err()).isZero();
        Launch next = run(
                "cp -R \"$KEPT/../1.1.0\" next; cd next; javac -cp \"$HERE/lib/*:$HERE/plugins/*\" plugins/next/*.java; jar cf ../next.jar -C plugins .");
        assertThat(next.code()).as(next.err()).isZero();
    }

    @Test
    void aProgramEmbedsTheEngine() throws Exception {
        Launch launch = run("java -cp \"kept.jar:$HERE/lib/*:$HERE/plugins/*\" kept.Program");
        assertThat(launch.out()).as(launch.err()).isEqualTo("SOLVED 5 true 10 256");
    }

    @Test
    void aProgramUsesTheKitsAndALongSearch() throws Exception {
        Launch launch = run("java -cp \"next.jar:$HERE/lib/*:$HERE/plugins/*\" next.Program");
        assertThat(launch.out()).as(launch.err()).isEqualTo("9 9 92");
    }

    /** Each line is a part of the right answer, and the arguments. */
    @Test
    void aCheckpointIsResumedWithoutRepeatingItsTasks() throws Exception {
        for (String line : Files.readAllLines(RELEASES.resolve("1.1.0/checkpoints.tsv"))) {
            String[] fields = line.split("\t", 2);
            String name = fields[1].replaceAll(".*--checkpoint (\\S+).*", "$1/tasks.log");
            Launch launch = run("cd next; UNPUZZLE_PLUGINS= launcher " + fields[1] + " --format json --quiet");
            assertThat(launch.out()).as(launch.err()).contains(fields[0] + ",");
            assertThat(launch.err()).isEmpty();
            List<String> kept = subtrees(RELEASES.resolve("1.1.0").resolve(name));
            List<String> all = subtrees(folder.resolve("next").resolve(name));
            // A stored subtree that is no longer one of the parts would be searched again inside another.
            List<String> added = all.subList(kept.size(), all.size()).stream()
                    .filter(subtree -> !subtree.endsWith("["))
                    .toList();
            assertThat(added)
                    .isNotEmpty()
                    .noneMatch(one -> kept.stream().anyMatch(other -> one.startsWith(other) || other.startsWith(one)));
        }
    }

    /**
     * The bound and the path of each task, without the closing bracket, so that a subtree starts with its ancestors.
     */
    private static List<String> subtrees(Path log) throws IOException {
        return Files.readAllLines(log).stream()
                .map(line -> Launch.json(line.substring(line.indexOf('{'))))
                .map(task -> (task.path("bound").asText() + task.get("path")).replaceAll("]$", ""))
                .toList();
    }

    @Test
    void aTableOfFormatTwoIsReadAsItIs() throws Exception {
        Launch launch = run(
                "cd next; touch -t 200001010000 tables/*; UNPUZZLE_PLUGINS= UNPUZZLE_CACHE=tables JAVA_OPTS=-Xshare:auto"
                        + " launcher --puzzle slider --example eight --algo table --quiet --format plain | wc -w; find tables -type f -newer ../next.jar");
        assertThat(List.of(launch.out().strip(), launch.err())).containsExactly("26", "");
    }

    /** Format 1 does not say which jar built a table, so a dropped-in puzzle's is verified and stored again, once. */
    @Test
    void aCachedTableIsKeptAndMigratedOnce() throws Exception {
        String script =
                "touch -t 200001010000 tables/*; UNPUZZLE_CACHE=tables JAVA_OPTS=-Xshare:auto launcher --puzzle dials --algo descent --quiet --format plain | wc -w; find tables -type f -newer kept.jar";
        Launch first = run(script);
        assertThat(first.err()).isEmpty();
        assertThat(first.out().strip()).matches("5\\s+tables/dials\\S*\\.v2\\.table");
        Launch second = run(script + "; diff -r \"$KEPT/tables\" tables | grep -v '^Only in tables'");
        assertThat(List.of(second.out().strip(), second.err())).containsExactly("5", "");
    }

    @Test
    void anUnfinishedExperimentKeepsItsRunsAndIsFinished() throws Exception {
        Launch launch = run(
                "launcher compare --puzzle slider --algo astar,descent --vary heuristic=manhattan,wrong-rows --count 2 --distance 4,8 --runs 2 --out experiment");
        assertThat(launch.err()).contains("16 of 32 runs are done");
        assertThat(Files.readAllLines(folder.resolve("experiment/runs.jsonl")))
                .hasSize(32)
                .containsAll(Files.readAllLines(KEPT.resolve("experiment/runs.jsonl")));
        assertThat(folder.resolve("experiment/plan.json")).hasSameBinaryContentAs(KEPT.resolve("experiment/plan.json"));
        assertThat(Files.readAllLines(folder.resolve("experiment/summary.csv"))
                        .get(0)
                        .split(",", 0))
                .contains(Files.readAllLines(KEPT.resolve("experiment/summary.csv"))
                        .get(0)
                        .split(",", 0));
    }

    /** Each line is an exit code, the arguments, and the flags or JSON keys that the output has. */
    @ParameterizedTest
    @CsvSource({"1.0.0, kept.jar", "1.1.0, next.jar"})
    void everyCommandKeepsItsFlagsItsKeysAndItsExitCode(String release, String jar) throws Exception {
        for (String line : Files.readAllLines(RELEASES.resolve(release).resolve("commands.tsv"))) {
            String[] fields = line.split("\t", 3);
            Launch launch =
                    Launch.of(fields[1], "--plugins", folder.resolve(jar).toString());
            assertThat(launch.code()).as(fields[1]).isEqualTo(Integer.parseInt(fields[0]));
            assertThat(launch.out()).as(fields[1]).contains(fields[2].split(" ", 0));
        }
    }
}
