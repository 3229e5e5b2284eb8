package unpuzzle.toroid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Status;

/** Every answer here has passed the referee inside {@code solve}. */
class ConstructTest {
    private static final int BOARDS_PER_SHAPE = Boolean.getBoolean("thorough") ? 3 : 1;

    private static Result solveShuffled(
            String algorithm, int rows, int columns, boolean coloured, String metric, Random random) {
        List<Integer> board = Toroids.goal(rows, columns, coloured);
        Solver solver = Toroids.solver(algorithm, metric);
        do {
            if (rows == 1 || columns == 1) {
                Collections.rotate(board, random.nextInt(board.size()));
            } else {
                Collections.shuffle(board, random);
            }
        } while (solver.read(Toroids.text(board, columns)).whyUnsolvable().isPresent());
        return solver.solve(Toroids.text(board, columns));
    }

    @ParameterizedTest
    @CsvSource({"true, cells", "true, shifts", "false, cells", "false, shifts"})
    void solvesEveryShape(boolean coloured, String metric) {
        Random random = new Random(1);
        for (int rows = 1; rows <= 9; rows++) {
            for (int columns = 1; columns <= 9; columns++) {
                for (int i = 0; i < BOARDS_PER_SHAPE; i++) {
                    Result result = solveShuffled("construct", rows, columns, coloured, metric, random);
                    assertThat(result.status()).isEqualTo(Status.SOLVED);
                    assertThat(result.cost()).isEqualTo(result.steps().size());
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "200, 200, true, 2",
        "200, 200, false, 4",
        "199, 200, false, 4",
        "200, 201, false, 4",
        "151, 151, false, 4"
    })
    void aLargeBoardTakesAFewStepsPerTileAndAutoFallsBackToIt(
            int rows, int columns, boolean coloured, int stepsPerTile) {
        Result result = solveShuffled("auto", rows, columns, coloured, "cells", new Random(1));
        assertThat(result.algorithm()).isEqualTo("construct");
        assertThat(result.isOptimal()).isFalse();
        assertThat(result.cost()).isBetween(1L, (long) stepsPerTile * rows * columns);
    }

    @Test
    void staysWithinTwiceTheOptimalLengthOnAverage() {
        Map<List<Integer>, Integer> distances = Toroids.distances(3, 3, true, "cells");
        Solver solver = Toroids.solver("construct", "cells");
        long total = distances.keySet().stream()
                .mapToLong(board -> solver.solve(Toroids.text(board, 3)).cost())
                .sum();
        long optimal =
                distances.values().stream().mapToLong(distance -> distance).sum();
        assertThat(total).isBetween(optimal, 2 * optimal);
    }

    @Test
    void noStepIsFollowedByItsInverse() {
        List<String> steps = solveShuffled("construct", 30, 30, false, "cells", new Random(1))
                .steps();
        String letters = "lrud";
        for (int i = 1; i < steps.size(); i++) {
            assertThat(steps.get(i))
                    .isNotEqualTo(
                            letters.charAt(letters.indexOf(steps.get(i - 1).charAt(0)) ^ 1)
                                    + steps.get(i - 1).substring(1));
        }
    }
}
