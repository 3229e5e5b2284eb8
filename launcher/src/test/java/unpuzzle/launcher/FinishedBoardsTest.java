package unpuzzle.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands on puzzles whose answer is a finished board. */
class FinishedBoardsTest {
    @Test
    void aSizeAloneIsAnEmptyBoardAndTheAnswerIsInEnd() {
        Launch launch = Launch.of("--puzzle queens --size 4 --format json");
        assertThat(launch.out())
                .contains("\"start\":\"_ _ _ _\"", "\"end\":\"1 3 0 2\"")
                .doesNotContain("steps");
        assertThat(launch.err()).isEmpty();
        assertThat(Launch.of("--puzzle queens --size 100").out())
                .contains("an empty board of 100 rows")
                .doesNotContain("Q");
    }

    @Test
    void aLocalSearchThatGivesUpShowsItsBestState() {
        Launch launch =
                Launch.of("--puzzle queens --example column --algo hill-climb --max-iterations 1 --format json");
        assertThat(launch.out())
                .contains(
                        "\"gave-up\"",
                        "\"end\":\"0 ",
                        "\"initial\":\"0 0 0 0\"",
                        "\"iterations\":1",
                        "\"penalty\":3",
                        "\"pick\":\"best\"");
        assertThat(launch.code()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({
        "--size 8, 92, 0",
        "--size 3, 0, 0",
        "--size 8 --max 5, 5, 0",
        "--size 8 --unique, 12, 0",
        "--size 8 --algo dlx --node-limit 1, 0, 3"
    })
    void countPrintsTheNumber(String options, String number, int code) {
        assertThat(Launch.of("count --puzzle queens --format plain " + options))
                .extracting(Launch::out, Launch::code)
                .containsExactly(number + "\n", code);
    }

    @Test
    void countListsSolutionsInTheOrderOfTheInstances() {
        assertThat(Launch.fed("_ _ _ _\n_ _ _\n2 _ _ _", "count --puzzle queens --print --format plain -")
                        .out())
                .isEqualTo("1 3 0 2\n2 0 3 1\n2\n0\n2 0 3 1\n1\n");
        assertThat(Launch.of("count --puzzle queens --size 4 --print --max 1 --format json")
                        .out())
                .contains("\"count\":1,\"complete\":false", "\"solutions\":[\"1 3 0 2\"]");
        assertThat(Launch.of("count --puzzle queens --algo tabu").err())
                .contains("does not count", "backtrack, bitmask, csp, dlx");
    }

    @Test
    void generateRepeatsBySeedOnAnyNumberOfThreadsAndReadsBack() {
        String made = Launch.of("generate --puzzle sudoku --count 20 --seed 4 --threads 3")
                .out();
        assertThat(made)
                .hasLineCount(20)
                .isEqualTo(Launch.of("generate --puzzle sudoku --count 20 --seed 4 --threads 1")
                        .out());
        String solved = Launch.fed(made, "--puzzle sudoku --format plain -").out();
        assertThat(Launch.fed(solved, "verify --puzzle sudoku -").out()).isEqualTo("valid\n".repeat(20));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 3 0 2 | valid | ''",
                "0 1 2 3 | invalid | rows 0 and 1 attack",
                "1 3 0 _ | invalid | no queen",
                "0 2 1 | invalid | 3 rows"
            })
    void verifyJudgesAFinishedBoard(String solution, String verdict, String reason) {
        Launch launch = Launch.of("verify --puzzle queens --size 4 --solution", solution);
        assertThat(launch.out()).isEqualTo(verdict + "\n");
        assertThat(launch.err()).contains(reason);
    }

    /** Judged by the first example, with small limits: an algorithm that fits may give up, but is never refused. */
    @Test
    void listSaysExactlyWhichAlgorithmsAreAccepted() {
        Map<String, List<String>> listed = new TreeMap<>();
        Launch.of("list --format plain")
                .out()
                .lines()
                .forEach(line -> listed.put(line.split(": ", 2)[0], List.of(line.split(": ", 2)[1].split(" "))));
        assertThat(listed).containsOnlyKeys("blocks", "cube", "queens", "slider", "sudoku", "toroid", "twisty");
        Set<String> algorithms = listed.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        listed.forEach((puzzle, fitting) -> algorithms.forEach(algorithm -> assertThat(
                        Launch.of("--node-limit 1000 --memory 32m --puzzle " + puzzle + " --algo " + algorithm)
                                .code())
                .as("%s on %s", algorithm, puzzle)
                .isIn(fitting.contains(algorithm) ? List.of(0, 3) : List.of(2))));
    }
}
