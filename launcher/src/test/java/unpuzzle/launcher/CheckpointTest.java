package unpuzzle.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The counts of queens are those of OEIS A000170 and A002562. */
class CheckpointTest {
    /** Korf's no. 79 (Korf, 1985), which takes 42 steps. */
    private static final String SLIDER = "0 1 9 7/11 13 5 3/14 12 4 2/8 6 10 15";

    private static final String SOLVE = "--puzzle slider --algo idastar --heuristic manhattan --goal blank-first";
    private static final String COUNT = "count --puzzle queens --size 10";

    @TempDir
    Path folder;

    private Launch launch(String command, String... more) {
        List<String> arguments = new ArrayList<>(List.of("--checkpoint", folder.toString(), "--format", "json"));
        arguments.addAll(List.of(more));
        return Launch.of(command, arguments.toArray(String[]::new));
    }

    private JsonNode finish(String command, String... more) {
        Launch launch = launch(command, more);
        assertThat(launch.code()).as(launch.err()).isZero();
        return Launch.json(launch.out());
    }

    private Path log() {
        return folder.resolve("tasks.log");
    }

    private Map<String, String> contents() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (File file : folder.toFile().listFiles()) {
            contents.put(file.getName(), Files.readString(file.toPath()));
        }
        return contents;
    }

    /** A kill leaves the start of the log, which may end inside a line. The next run has another number of threads. */
    @ParameterizedTest
    @CsvSource({"--size 12, 14200", "--size 12 --unique, 1787", "--size 10 --algo csp, 724"})
    void aCountThatIsKilledAnywhereCountsEachSolutionOnce(String options, long solutions) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        for (int run = 0; run < 5; run++) {
            assertThat(finish("count --puzzle queens --threads " + (1 + run % 3) + " " + options)
                            .get("count")
                            .asLong())
                    .isEqualTo(solutions);
            byte[] log = Files.readAllBytes(log());
            Files.write(log(), Arrays.copyOf(log, random.nextInt(log.length)));
        }
    }

    @Test
    void aSearchThatIsKilledAnywhereEndsAsOneThatWasNot() throws IOException {
        JsonNode whole = Launch.json(Launch.of(SOLVE + " --threads 1 --format json", "--start", SLIDER)
                .out());
        assertThat(whole.get("cost").asInt()).isEqualTo(42);
        SplittableRandom random = new SplittableRandom(2);
        for (int run = 0; run < 6; run++) {
            JsonNode resumed = finish(SOLVE + " --threads " + (1 + run % 2), "--start", SLIDER);
            assertThat(resumed.get("steps")).isEqualTo(whole.get("steps"));
            assertThat(resumed.get("optimal").asBoolean()).isTrue();
            byte[] log = Files.readAllBytes(log());
            Files.write(log(), Arrays.copyOf(log, random.nextInt(log.length)));
        }
    }

    @Test
    void aRunThatReachesALimitGoesOnWithoutRepeatingItsTasks() throws IOException {
        Launch first = launch(COUNT + " --threads 1 --node-limit 3000");
        assertThat(first.code()).isEqualTo(3);
        assertThat(first.err()).contains("The finished tasks are saved");
        assertThat(Files.readAllLines(log())).isNotEmpty();
        assertThat(finish(COUNT).get("count").asLong()).isEqualTo(724);
        List<String> lines = Files.readAllLines(log());
        assertThat(lines.stream().map(line -> Launch.json(line.substring(9)).get("path")))
                .doesNotHaveDuplicates();

        Launch third = launch(COUNT);
        assertThat(third.out()).contains("724");
        assertThat(third.err()).contains("Resumed from");
        assertThat(Files.readAllLines(log())).isEqualTo(lines);
    }

    @Test
    void aFolderWithOnlyHiddenFilesIsNotCalledResumed() throws IOException {
        Files.writeString(folder.resolve(".DS_Store"), "");
        Launch launch = launch(COUNT);
        assertThat(launch.out()).contains("724");
        assertThat(launch.err()).doesNotContain("Resumed");
    }

    @Test
    void repeatedAlteredAndForeignLinesChangeNoCount(@TempDir Path other) throws IOException {
        Launch.of("count --puzzle queens --size 11 --checkpoint", other.toString());
        finish(COUNT);
        List<String> lines = new ArrayList<>(Files.readAllLines(other.resolve("tasks.log")));
        Files.readAllLines(log())
                .forEach(line -> lines.addAll(List.of(line.replace("\"count\":", "\"count\":1"), line, line)));
        Files.write(log(), lines);
        Launch launch = launch(COUNT);
        assertThat(Launch.json(launch.out()).get("count").asLong()).isEqualTo(724);
        assertThat(launch.err()).contains("damaged lines");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "count --puzzle queens --size 9 | its --size is '10'",
                "count --puzzle queens --size 10 --unique | its --unique is 'false'",
                "count --puzzle queens --size 10 --algo csp | it is 'count --puzzle queens --algo bitmask'",
                "solve --puzzle queens --size 10 | it is 'count --puzzle queens --algo bitmask'"
            })
    void anotherSearchIsRefusedAndChangesNothing(String command, String difference) throws IOException {
        finish(COUNT);
        Map<String, String> before = contents();
        Launch launch = launch(command);
        assertThat(launch.code()).isEqualTo(2);
        assertThat(launch.err()).contains("holds another search: " + difference);
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void theSameStartWithAnotherGoalIsAnotherSearch() {
        String command = "--puzzle slider --algo ids";
        finish(command, "--start", "1 2 3/4 0 6/7 5 8");
        Launch launch = launch(command, "--start", "1 2 3/4 0 6/7 5 8\n\ngoal:\n1 2 3/4 6 0/7 5 8");
        assertThat(launch.err()).contains("holds another search: its instance is");
    }

    @Test
    void aLaterFormatOrAFolderOfOtherFilesIsLeftAlone() throws IOException {
        Files.writeString(folder.resolve("plan.json"), "{}");
        assertThat(launch(COUNT).err()).contains("is not a checkpoint: it has 'plan.json'");
        Files.writeString(folder.resolve("search.json"), "{\"format\": 2}");
        assertThat(launch(COUNT).err()).contains("it has format 2");
        assertThat(contents()).containsOnlyKeys("plan.json", "search.json");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--puzzle slider --algo astar | These can: idastar, ids",
                "--puzzle slider | auto cannot split",
                "--puzzle sudoku --algo csp | csp cannot split this search",
                "count --puzzle queens --algo csp --inference forward | csp with these options cannot",
                "count --puzzle queens --max 5 | take the solutions in order",
                "count --puzzle queens --print | take the solutions in order"
            })
    void whatCannotResumeSaysSoAndWritesNothing(String command, String message) throws IOException {
        Launch launch = launch(command);
        assertThat(launch.code()).isEqualTo(2);
        assertThat(launch.err()).contains(message);
        assertThat(contents()).isEmpty();
    }

    @Test
    void aBatchOrAUrlIsRefused() {
        assertThat(launch("--puzzle cube --algo ids", "--start", "R U\nF").err())
                .contains("is for one instance");
        assertThat(Launch.of(COUNT + " --checkpoint s3a://bucket/count").err()).contains("is a URL");
        assertThat(Launch.of("compare --puzzle cube --algo ids --out hdfs:///study")
                        .err())
                .contains("is a URL");
    }

    @Test
    void bitmaskResumesASearchForOneSolution() {
        String command = "--puzzle queens --size 16 --algo bitmask";
        JsonNode whole = Launch.json(Launch.of(command + " --format json").out());
        assertThat(finish(command).get("end")).isNotNull().isEqualTo(whole.get("end"));
        assertThat(finish(command).get("end")).isEqualTo(whole.get("end"));
    }
}
