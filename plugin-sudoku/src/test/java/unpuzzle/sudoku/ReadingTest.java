package unpuzzle.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import unpuzzle.engine.Solver;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.text.Palette;
import unpuzzle.testkit.Readings;

class ReadingTest {
    private static final Solver SOLVER = Sudokus.solver("auto");
    private static final String EXAMPLE = Sudokus.EXAMPLE;

    private static List<String> read(String text) {
        return Readings.of(SOLVER, text).stream()
                .map(read -> read.replaceFirst("^! ", ""))
                .toList();
    }

    @Test
    void readsOneGridInManyForms() {
        String rows = EXAMPLE.replaceAll(".{9}", "$0\n");
        for (String text : List.of(
                EXAMPLE.replace('0', '.'),
                EXAMPLE.replace("", " "),
                rows,
                rows.replace('\n', '/'),
                rows.replace("", " "),
                rows.replace("\n", "\n\n"),
                SOLVER.read(EXAMPLE).replay().board(Palette.PLAIN),
                EXAMPLE + ":1:" + Sudokus.SOLUTION,
                Sudokus.SOLUTION + "," + EXAMPLE,
                "00015097c6c3 " + EXAMPLE + " 7.2")) {
            assertThat(read(text + "\n" + text)).as(text).containsExactly(EXAMPLE, EXAMPLE);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"4", "6", "8", "9", "12", "16", "25"})
    void everySizeReadsBackOnOneLineAndAsItIsDrawn(String size) {
        Solver solver = Sudokus.solver("auto", "size", size);
        Problem empty = solver.blank().orElseThrow();
        for (Replay grid : List.of(
                empty.replay(), SOLVER.read(solver.solve(empty, 1).end()).replay())) {
            assertThat(read(grid.text() + "\n" + grid.board(Palette.PLAIN))).containsExactly(grid.text(), grid.text());
        }
    }

    @Test
    void manySmallGridsAreNotOneLargeOne() {
        assertThat(read("1000002003000004\n".repeat(16))).hasSize(16).containsOnly("1000002003000004");
    }

    @Test
    void aBadGridIsOneErrorInItsPlace() {
        String shortRow = EXAMPLE.replaceAll(".{9}", "$0\n").replace("200000001", "20000001");
        assertThat(read(EXAMPLE + "\n" + EXAMPLE.substring(1) + "\n" + shortRow + "5...\n....\n....\n....\n" + EXAMPLE))
                .containsExactly(
                        EXAMPLE,
                        "line 2: there are 80 cells, but a 9x9 grid has 81",
                        "line 5: row 3 has 8 cells, but row 1 has 9",
                        "line 12: r1c1 holds 5, which is too high for a 4x4 grid",
                        EXAMPLE);
    }

    @Test
    void aSolutionMustKeepTheGivens() {
        assertThatThrownBy(() -> SOLVER.read(EXAMPLE)
                        .replay()
                        .play(Sudokus.SOLUTION
                                .replace('1', 'x')
                                .replace('2', '1')
                                .replace('x', '2')))
                .hasMessage("r1c4 is given as 1, but holds 2");
    }
}
