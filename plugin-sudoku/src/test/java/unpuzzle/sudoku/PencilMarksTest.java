package unpuzzle.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import unpuzzle.engine.Solver;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.text.GridText;
import unpuzzle.sudoku.model.Grid;
import unpuzzle.sudoku.propagation.GridSolver;
import unpuzzle.testkit.Readings;

class PencilMarksTest {
    private static final int ROUNDS = Boolean.getBoolean("thorough") ? 20 : 6;

    private static final Solver SOLVER = Sudokus.solver("auto");

    private static String string(IntFunction<String> marks, String between, String rowBreak) {
        return GridText.join(
                9, 9, between, rowBreak, cell -> "123456789".replaceAll("[^" + marks.apply(cell) + "]", "."));
    }

    private static String grid(IntFunction<String> marks) {
        return string(marks, "  ", "\n").replace(".", "");
    }

    /** With its first two rows emptied, the puzzle has many solutions. Pencil marks must select among them. */
    @Test
    void pencilMarksAllowExactlyTheMatchingSolutions() {
        String loose = "0".repeat(18) + Sudokus.EXAMPLE.substring(18);
        List<int[]> all = new ArrayList<>();
        Grid plain = Sudokus.grid(SOLVER.read(loose));
        Random random = new Random(1);
        GridSolver.of(plain, random, () -> {}).forEachSolution(plain, solution -> !all.add(solution.get()));
        assertThat(all).hasSizeGreaterThan(10);
        for (int round = 0; round < ROUNDS; round++) {
            int cell = random.nextInt(18);
            int barred = all.get(random.nextInt(all.size()))[cell];
            IntFunction<String> marks = at -> loose.charAt(at) != '0'
                    ? "" + loose.charAt(at)
                    : "123456789".replace(at == cell ? "" + barred : "-", "");
            long expected = all.stream().filter(cells -> cells[cell] != barred).count();
            String hodoku = ":0000:x:" + loose + ":" + barred + (cell / 9 + 1) + (cell % 9 + 1) + "::";
            for (String text : List.of(string(marks, "", ""), string(marks, " ", "\n"), grid(marks), hodoku)) {
                Problem problem = SOLVER.read(SOLVER.read(text).replay().text());
                for (String algorithm : List.of("propagate", "dlx")) {
                    assertThat(Sudokus.count(Sudokus.solver(algorithm), problem, Long.MAX_VALUE))
                            .as(text)
                            .isEqualTo(expected);
                }
            }
        }
    }

    @Test
    void marksThatRuleNothingOutLeaveAnOrdinaryPuzzle() {
        IntFunction<String> marks = at -> Sudokus.EXAMPLE.substring(at, at + 1).replace("0", "123456789");
        String boxed = ".---.---.\n| " + grid(marks).replace("\n", " |\n| ") + " |\n'---'---'\n";

        assertThat(Readings.of(SOLVER, boxed + boxed + string(marks, "", "") + " 7.2"))
                .containsExactly(Sudokus.EXAMPLE, Sudokus.EXAMPLE, Sudokus.EXAMPLE);
    }

    @Test
    void aSolutionMustRespectThePencilMarks() {
        Problem problem = SOLVER.read(string(cell -> cell == 0 ? "12" : "123456789", "", ""));

        assertThat(SOLVER.solve(problem, 1).end()).matches("[12]\\d{80}");
        assertThatThrownBy(() -> problem.replay().play(Sudokus.SOLUTION))
                .hasMessage("r1c1 holds 9, which is not among its pencil marks");
    }

    @Test
    void aCellWithoutMarksIsRefused() {
        assertThat(Readings.of(SOLVER, string(cell -> cell == 10 ? "0" : "123456789", "", "")))
                .singleElement()
                .asString()
                .contains("r2c2 has no pencil marks");
    }
}
