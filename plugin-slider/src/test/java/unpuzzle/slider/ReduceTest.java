package unpuzzle.slider;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Status;
import unpuzzle.slider.model.Board;

/** The engine replays every answer, so a solved status is a checked solution. */
class ReduceTest {
    @ParameterizedTest
    @CsvSource({"1, 4", "4, 1", "2, 2", "2, 3", "3, 2", "2, 4", "4, 2"})
    void solvesEverySolvableSmallBoard(int rows, int columns) {
        for (String goal : List.of("blank-first", "blank-last", "snail")) {
            Solver solver = Sliders.solver("reduce", "goal", goal);
            Sliders.sample(Sliders.distances(Sliders.goal(goal, rows, columns))).forEach((tiles, distance) -> {
                Result result = solver.solve(new Board(rows, columns, Sliders.tiles(tiles)).text());
                assertThat(result.status()).isEqualTo(Status.SOLVED);
                assertThat(result.isOptimal()).isEqualTo(distance == 0);
            });
        }
    }

    @Test
    void solvesRandomBoardsOfAnyShapeTowardsRandomGoals() {
        Random random = new Random(1);
        int solved = 0;
        for (int i = 0; i < 1500; i++) {
            int rows = 2 + random.nextInt(i < 1490 ? 7 : 40);
            int columns = 2 + random.nextInt(i < 1490 ? 7 : 40);
            Solver solver = Sliders.solver(
                    "reduce", "goal", shuffled(rows, columns, random), "notation", i % 2 == 0 ? "blank" : "tile");
            Result result = solver.solve(shuffled(rows, columns, random));
            assertThat(result.status()).isNotEqualTo(Status.GAVE_UP);
            assertThat(result.cost()).isLessThan(3L * rows * columns * (rows + columns));
            solved += result.status() == Status.SOLVED ? 1 : 0;
        }
        assertThat(solved).isBetween(650, 850);
    }

    private static String shuffled(int rows, int columns, Random random) {
        List<Integer> tiles =
                new ArrayList<>(IntStream.range(0, rows * columns).boxed().toList());
        Collections.shuffle(tiles, random);
        return new Board(rows, columns, Sliders.tiles(tiles)).text();
    }
}
