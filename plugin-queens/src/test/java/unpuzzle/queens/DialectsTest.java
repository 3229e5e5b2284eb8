package unpuzzle.queens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Solver;
import unpuzzle.engine.text.GridText;
import unpuzzle.testkit.Readings;

class DialectsTest {
    private static final int BOARDS = Boolean.getBoolean("thorough") ? 100 : 30;

    private static final Solver SOLVER = Engine.load().solver("queens", "auto").build();

    @Test
    void everyDialectReadsBackAloneAndInABatch() {
        Random random = new Random(1);
        for (int round = 0; round < BOARDS; round++) {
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
                    GridText.join(1, size, ", ", "", row -> "(" + row + ", " + columns[row] + ")"),
                    "['" + drawn.apply("Q.", "").replace("\n", "', '") + "']",
                    "[\"" + drawn.apply("10", "").replace("\n", "\",\"") + "\"]",
                    drawn.apply("X.", " "),
                    drawn.apply("*-", ""),
                    drawn.apply("Qx", " "),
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

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "2031 = 2 0 3 1",
                "2 -1 -1 1 = 2 _ _ 1",
                "[[0. 0. 1. 0.]~ [1. 0. 0. 0.]~ [0. 0. 0. 1.]~ [0. 1. 0. 0.]] = 2 0 3 1",
                "0.0,0.0,1.0,0.0~1.0,0.0,0.0,0.0~0.0,0.0,0.0,1.0~0.00e+00,1.00e+00,0.00e+00,0.00e+00 = 2 0 3 1",
                "(1, 0)~(0, 2)~(3, 1)~(2, 3) = 2 0 3 1",
                "+-+~|0 0 1 0|~|1 0 0 0|~|0 0 0 1|~|0 1 0 0|~+-+ = 2 0 3 1",
                "0010/0000/0000/0100 = 2 _ _ 1",
                "0 0 1 0~0 0 0 0~0 0 0 0~0 1 0 0 = 2 _ _ 1",
                "Queens: [2, 0, 3, 1] = 2 0 3 1",
                "0 4 7 5 | 2 6 1 3 = 0 4 7 5 2 6 1 3",
                "..Q.~Q...~~...Q~.Q.. = 2 0 3 1"
            })
    void readsOneBoard(String text, String board) {
        assertThat(Readings.of(SOLVER, text.replace('~', '\n'))).containsExactly(board);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[1, 3, 0, 2], [2, 0, 3, 1]]",
                "(1, 3, 0, 2) (2, 0, 3, 1)",
                "1 3 0 2; 2 0 3 1",
                "1 3 0 2   2 0 3 1",
                "1 3 0 2,2 0 3 1",
                "[\"1 3 0 2\", \"2 0 3 1\"]",
                "[['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]",
                "[[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]], [[0,0,1,0],[1,0,0,0],[0,0,0,1],[0,1,0,0]]]",
                "[[(0,1),(1,3),(2,0),(3,2)], [(0,2),(1,0),(2,3),(3,1)]]"
            })
    void twoBoardsOnALineAreNotOneLargeOne(String text) {
        assertThat(Readings.of(SOLVER, text)).containsExactly("1 3 0 2", "2 0 3 1");
        assertThat(Readings.of(SOLVER, "Boards: " + text)).containsExactly("1 3 0 2", "2 0 3 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".Q..~..?Q~Q...~..Q.",
                "?Q..~...Q~Q...~..Q.",
                ".Q.~...Q~Q...~..Q.",
                ".Q..~...Q~..Q.",
                "0,NaN,0,0~0,0,0,1~1,0,0,0~0,0,1,0",
                "0,1,0,0~0,0,0,1~1,n/a,0,0~0,0,1,0",
                "0 1 0 0~0 1 0 1~1 0 0 0~0 0 1 0",
                "0 1 0 0~0 0 1~1 0 0 0~0 0 1 0"
            })
    void aDamagedRowIsOneErrorAndTheNextBoardIsRead(String damaged) {
        assertThat(Readings.of(SOLVER, (damaged + "~~..Q.~Q...~...Q~.Q..").replace('~', '\n')))
                .satisfiesExactly(
                        error -> assertThat(error).startsWith("! "),
                        board -> assertThat(board).isEqualTo("2 0 3 1"));
    }

    @Test
    void aBoardThatLacksAColumnIsOneError() {
        for (String board : List.of("1302", "02413", "135024", "04752613")) {
            int size = board.length();
            for (String marks : List.of("10", "Q.")) {
                for (int lost = 0; lost < size; lost++) {
                    int column = lost;
                    String text = GridText.join(size, size - 1, " ", "\n", cell -> {
                        int at = cell % (size - 1);
                        boolean isQueen = board.charAt(cell / (size - 1)) - '0' == (at < column ? at : at + 1);
                        return "" + marks.charAt(isQueen ? 0 : 1);
                    });
                    assertThat(Readings.of(SOLVER, text + "\n\n2 0 3 1"))
                            .as(text)
                            .satisfiesExactly(
                                    error -> assertThat(error).contains("wide, but has " + size + " rows"),
                                    next -> assertThat(next).isEqualTo("2 0 3 1"));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".Q.. ...Q Q... ..Q. ..Q. Q... ...Q .Q..",
                "0100 0001 1000 0010 0010 1000 0001 0100",
                ".Q../...Q/Q.../..Q. ..Q./Q.../...Q/.Q..",
                ". Q . .  . . . Q  Q . . .  . . Q .  . . Q .  Q . . .  . . . Q  . Q . .",
                "0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0 0 0 1 0 1 0 0 0 0 0 0 1 0 1 0 0"
            })
    void twoDrawingsWithOnlySpacesBetweenThemAreAnError(String text) {
        assertThat(Readings.of(SOLVER, text))
                .singleElement()
                .asString()
                .startsWith("! ")
                .contains("squares wide");
    }

    @Test
    void anAmbiguousBoardNamesTheOptionToAdd() {
        assertThat(Readings.of(SOLVER, "a2 b4 c1 d3\n3 1 4 2\na1 c5"))
                .satisfiesExactly(
                        squares -> assertThat(squares).isEqualTo("2 0 3 1"),
                        fromOne -> assertThat(fromOne).contains("line 2", "--base 1"),
                        partial -> assertThat(partial).contains("line 3", "--size"));
    }
}
