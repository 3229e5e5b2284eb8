package unpuzzle.slider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import unpuzzle.engine.Solver;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.path.KeyLayout;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.slider.model.Board;
import unpuzzle.slider.search.Heuristic;

class HeuristicTest {
    /** The tables of a board with 16 cells take seconds to build. */
    private static final int PDB_CELLS = Boolean.getBoolean("thorough") ? 16 : 9;

    private static final int WALK_STEPS = Boolean.getBoolean("thorough") ? 2000 : 500;

    static List<String> goals() {
        return Boolean.getBoolean("thorough") ? List.of("blank-first", "blank-last", "snail") : List.of("snail");
    }

    @ParameterizedTest
    @MethodSource("goals")
    void isAdmissibleAgreesWithExhaustiveSearchOnTheEightPuzzle(String goalName) {
        Board goal = Sliders.goal(goalName, 3, 3);
        Map<List<Integer>, Integer> distances = Sliders.distances(goal);
        assertThat(distances).hasSize(181_440);
        for (Heuristic heuristic : Heuristic.values()) {
            if (heuristic == Heuristic.PDB_7_8) {
                continue;
            }
            Solver solver = Sliders.solver("auto", "heuristic", Option.word(heuristic), "goal", goalName);
            Problem problem = solver.read(goal.text());
            boolean admissible = solver.withBudget("test", budget -> {
                Packed space = problem.views().open(Packed.class, budget);
                long[] key = new long[1];
                return distances.entrySet().stream().allMatch(board -> {
                    KeyLayout.uniform(9, 9).pack(Sliders.tiles(board.getKey()), key);
                    space.unpack(key);
                    return space.estimate() <= board.getValue();
                });
            });
            assertThat(admissible).as("%s", heuristic).isEqualTo(heuristic.isAdmissible());
        }
    }

    @Test
    void hasTheTextbooksValues() {
        Solver solver = Sliders.solver("auto");
        assertThat(solver.withBudget("test", solver.read("7 2 4/5 0 6/8 3 1").replay()::heuristics))
                .contains(entry("misplaced", 8L), entry("manhattan", 18L));
        assertThat(solver.withBudget("test", solver.read("0 1 2/5 4 3/6 8 7").replay()::heuristics))
                .contains(entry("manhattan", 6L), entry("linear-conflict", 12L));
    }

    @ParameterizedTest
    @CsvSource({"1, 5", "5, 1", "2, 2", "3, 3", "4, 4", "2, 8", "4, 8", "5, 5", "3, 7", "11, 10", "2, 64"})
    void theSearchSpacesAgreeWithTheRefereeAlongARandomWalk(int rows, int columns) {
        for (Heuristic heuristic : Heuristic.values()) {
            int mostCells = heuristic == Heuristic.PDB_7_8
                    ? 0
                    : heuristic == Heuristic.PDB ? PDB_CELLS : heuristic == Heuristic.PDB_SMALL ? 32 : 999;
            if (rows * columns > mostCells) {
                continue;
            }
            Solver solver = Sliders.solver("auto", "heuristic", Option.word(heuristic), "goal", "snail");
            Problem problem = solver.read(Sliders.goal("snail", rows, columns).text());
            Packed space = solver.withBudget("test", budget -> problem.views().open(Packed.class, budget));
            Replay referee = problem.replay();
            Random random = new Random(rows);
            int[] moves = new int[space.maxMoves()];
            long[] key = new long[space.words()];
            long[] packed = key.clone();
            space.pack(key);
            for (int i = 0; i < WALK_STEPS; i++) {
                int count = space.moves(moves);
                assertThat(Arrays.stream(moves, 0, count).mapToObj(space::step).toList())
                        .isEqualTo(referee.nextSteps());
                int move = moves[random.nextInt(count)];
                referee.play(space.step(move));
                space.undo(move, space.apply(move));
                assertThat(space.estimateAfter(move))
                        .isEqualTo(solver.withBudget("test", referee::estimate).intValue());
                space.packAfter(move, key);
                space.apply(move);
                space.pack(packed);
                assertThat(packed).isEqualTo(key);
                assertThat(space.isGoal()).isEqualTo(referee.isSolved());
                if (i % 7 == 0) {
                    space.unpack(key);
                }
            }
        }
    }
}
