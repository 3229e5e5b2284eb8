package unpuzzle.queens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.Test;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Solver;
import unpuzzle.engine.text.GridText;
import unpuzzle.testkit.Readings;

class DialectsTest {
    private static final Solver SOLVER = Engine.load().solver("queens", "auto").build();

    @Test
    void everyBoardSurvivesEveryDialectAloneAndInABatch() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            int size = 4 + random.nextInt(9);
            int[] columns = random.ints(size, 0, size).toArray();
            BinaryOperator<String> drawn = (marks, between) -> GridText.join(
                    size, size, between, "\n", cell -> "" + marks.charAt(columns[cell / size] == cell % size ? 0 : 1));
            String clean = GridText.join(1, size, " ", "", row -> Integer.toString(columns[row]));
            String rule = "+---".repeat(size) + "+\n";
            for (String text : List.of(
                    Arrays.toString(columns),
                    "(" + clean.replace(" ", ";\t") + ")",
                    GridText.join(
                            1, size, " ", "", row -> Character.toString('a' + columns[size - 1 - row]) + (size - row)),
                    drawn.apply("Q.", ""),
                    drawn.apply("Q-", " "),
                    drawn.apply("♛_", " "),
                    drawn.apply("10", " "),
                    "[[" + drawn.apply("10", ", ").replace("\n", "], [") + "]]",
                    "Eight queens\n" + drawn.apply("q·", " "),
                    rule + "| " + drawn.apply("Q ", " | ").replace("\n", " |\n" + rule + "| ") + " |\n" + rule)) {
                assertThat(Readings.of(SOLVER, text)).as(text).containsExactly(clean);
                assertThat(Readings.of(SOLVER, text + "\n" + text)).as(text).containsExactly(clean, clean);
            }
        }
    }

    @Test
    void whatIsAmbiguousNamesItsFlag() {
        assertThat(Readings.of(SOLVER, "a2 b4 c1 d3\n3 1 4 2\na1 c5"))
                .satisfiesExactly(
                        squares -> assertThat(squares).isEqualTo("2 0 3 1"),
                        fromOne -> assertThat(fromOne).contains("line 2", "--base 1"),
                        partial -> assertThat(partial).contains("line 3", "--size"));
    }
}
