package unpuzzle.slider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Status;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.table.TableCache;
import unpuzzle.slider.model.Board;
import unpuzzle.testkit.PuzzleCheck;
import unpuzzle.testkit.Report;

class TablesTest {
    /** Korf's numbers 2, 3, 12 and 79, with his lengths (1985). */
    @ParameterizedTest
    @CsvSource({
        "13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6, 55",
        "14 7 8 2 13 11 10 4 9 12 5 0 3 6 1 15, 59",
        "14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15, 45",
        "0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15, 42"
    })
    void findsKorfsLengthsWithTheSameStepsOnAnyThreads(String board, long length) {
        Result one = Engine.load().solver("slider", "auto").threads(1).build().solve(board);
        Result four = Engine.load()
                .solver("slider", "idastar")
                .puzzleOption("heuristic", "pdb")
                .threads(4)
                .build()
                .solve(board);

        assertThat(List.of(one.cost(), one.isOptimal(), four.isOptimal())).containsExactly(length, true, true);
        assertThat(four.steps()).isEqualTo(one.steps());
    }

    @ParameterizedTest
    @CsvSource({"4, 4", "3, 4", "5, 3", "2, 5"})
    void patternDatabasesFindTheSameStepsAsLinearConflictForAnyGoalCellOfTheBlank(int rows, int columns) {
        Random random = new Random(1);
        for (int blank = 0; blank < rows * columns; blank++) {
            List<Integer> tiles =
                    new ArrayList<>(IntStream.range(1, rows * columns).boxed().toList());
            Collections.shuffle(tiles, random);
            tiles.add(blank, 0);
            String goal = new Board(rows, columns, Sliders.tiles(tiles)).text();
            Solver plain = Sliders.solver("idastar", "goal", goal, "heuristic", "linear-conflict");
            String start = walk(plain, goal, 120, random);
            for (String heuristic :
                    rows * columns <= 12 || blank == 5 ? List.of("pdb-small", "pdb") : List.of("pdb-small")) {
                assertThat(Sliders.solver("idastar", "goal", goal, "heuristic", heuristic)
                                .solve(start)
                                .steps())
                        .as("%s from %s to %s", heuristic, start, goal)
                        .isEqualTo(plain.solve(start).steps());
            }
        }
    }

    static String walk(Solver solver, String from, int steps, Random random) {
        Replay board = solver.read(from).replay();
        for (int i = 0; i < steps; i++) {
            board.play(board.nextSteps().get(random.nextInt(board.nextSteps().size())));
        }
        return board.text();
    }

    @ParameterizedTest
    @CsvSource({"2, 2, snail", "2, 4, blank-last", "4, 2, blank-first", "3, 3, snail"})
    void theTableHasEveryTrueDistance(int rows, int columns, String goal) {
        Solver solver = Sliders.solver("table", "goal", goal);
        Sliders.sample(Sliders.distances(Sliders.goal(goal, rows, columns))).forEach((tiles, distance) -> {
            if (tiles.hashCode() % (rows == 3 ? 10 : 1) == 0) {
                assertThat(solver.solve(new Board(rows, columns, Sliders.tiles(tiles)).text())
                                .cost())
                        .isEqualTo((long) distance);
            }
        });
    }

    @Test
    @EnabledIfSystemProperty(named = "thorough", matches = "true")
    void autoCachesNoTableForEasyBoardsNorForLargeOnes(@TempDir Path folder) throws IOException {
        Solver solver =
                Engine.load().solver("slider", "auto").cacheFolder(folder).build();

        assertThat(solver.solve("0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15").isOptimal())
                .isTrue();
        assertThat(solver.solve(walk(solver, Sliders.goal("blank-first", 9, 9).text(), 100_000, new Random(1)))
                        .status())
                .isEqualTo(Status.SOLVED);
        assertThat(TableCache.files(folder)).isEmpty();
    }

    @Test
    void autoIsStillOptimalWhereTheTablesDoNotFit() {
        Result result = Engine.load()
                .solver("slider", "auto")
                .memoryLimit(4 << 20)
                .build()
                .solve("13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6");

        assertThat(List.of(result.cost(), result.isOptimal())).containsExactly(55L, true);
        assertThat(result.abandoned()).anyMatch(reason -> reason.contains("memory limit"));
    }

    @ParameterizedTest
    @CsvSource({"blank-first, 1 2 3 4/5 6 7 8", "blank-last, '1,5,8/2'", "snail, 8 1 2 3 4 5"})
    void aUsersGroupsAreAdmissibleAndConsistentEverywhere(String goal, String groups) {
        assumeTrue(Boolean.getBoolean("thorough") || goal.equals("blank-first"));
        Report report = PuzzleCheck.of(new SliderPuzzle())
                .option("goal", goal)
                .option("heuristic", "pdb")
                .option("pattern", groups)
                .instance(goal.equals("snail") ? "1 2 3/8 4 0/7 6 5" : "1 2 3/4 5 6/7 0 8")
                .run();

        report.assertPassed();
        assertThat(report.toString()).contains("admissible").contains("all 181440 states");
    }

    @Test
    void oneGroupOfAllTilesGivesTheExactDistance() {
        Solver solver = Engine.load()
                .solver("slider", "idastar")
                .puzzleOption("pattern", "1 2 3 4 5 6 7 8")
                .build();

        assertThat(solver.withBudget("test", solver.read("8 0 6/5 4 7/2 3 1").replay()::estimate))
                .isEqualTo(31);
    }

    @ParameterizedTest
    @CsvSource({
        "1 2/2 3, listed twice",
        "0 1, is not a tile",
        "1//2, group is empty",
        "1 16, no tile 16",
        "1 2 3 4 5 6 7 8 9, too large"
    })
    void badGroupsAreRefused(String groups, String cause) {
        assertThatThrownBy(() -> Engine.load()
                        .solver("slider", "idastar")
                        .puzzleOption("pattern", groups)
                        .build()
                        .read("1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15"))
                .hasMessageContaining(cause);
    }
}
