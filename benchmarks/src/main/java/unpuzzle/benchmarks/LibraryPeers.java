package unpuzzle.benchmarks;

import cs.min2phase.Search;
import java.util.StringTokenizer;
import java.util.function.Function;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;
import org.worldcubeassociation.tnoodle.puzzle.CubePuzzle;
import org.worldcubeassociation.tnoodle.puzzle.TwoByTwoSolver;
import org.worldcubeassociation.tnoodle.scrambles.InvalidScrambleException;

/** Sudoku in Choco, the 2x2x2 in TNoodle, and the 3x3x3 in min2phase. */
final class LibraryPeers {
    private LibraryPeers() {}

    /** Counts up to two solutions. */
    static Warm.Answer countWithChoco(String puzzle) {
        Model model = new Model();
        IntVar[][] units = new IntVar[27][9];
        for (int cell = 0; cell < 81; cell++) {
            int given = Math.max(0, puzzle.charAt(cell) - '0');
            IntVar number = given > 0 ? model.intVar(given) : model.intVar(1, 9);
            int row = cell / 9;
            int column = cell % 9;
            units[row][column] = number;
            units[9 + column][row] = number;
            units[18 + row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] = number;
        }
        for (IntVar[] unit : units) {
            model.allDifferent(unit).post();
        }
        int solutions = 0;
        while (solutions < 2 && model.getSolver().solve()) {
            solutions++;
        }
        return new Warm.Answer(solutions, 0);
    }

    /** At most 21 turns. The line is 54 face letters. */
    static Function<String, Warm.Answer> min2phase() {
        Search search = new Search();
        return stickers ->
                new Warm.Answer(new StringTokenizer(search.solution(stickers, 21, 100_000_000, 0, 0)).countTokens(), 0);
    }

    /** Shortest in half turns. */
    static Function<String, Warm.Answer> tnoodle() {
        TwoByTwoSolver solver = new TwoByTwoSolver();
        CubePuzzle cube = new CubePuzzle(2);
        return scramble -> {
            try {
                CubePuzzle.CubeState state =
                        (CubePuzzle.CubeState) cube.getSolvedState().applyAlgorithm(scramble);
                String solution = solver.solveIn(state.toTwoByTwoState(), 11);
                return new Warm.Answer(new StringTokenizer(solution).countTokens(), 0);
            } catch (InvalidScrambleException invalid) {
                throw new IllegalArgumentException(invalid);
            }
        };
    }
}
