package unpuzzle.toroid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Status;
import unpuzzle.engine.path.KeyLayout;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;

class SearchTest {
    private static final int IDASTAR_BOARDS = Boolean.getBoolean("thorough") ? 400 : 60;

    @ParameterizedTest
    @CsvSource({
        "3, 3, true",
        "3, 4, true",
        "4, 2, true",
        "2, 6, true",
        "2, 3, false",
        "2, 4, false",
        "1, 6, false",
        "5, 1, false"
    })
    void theHeuristicIsAdmissibleEverywhereAndEverySearchIsOptimal(int rows, int columns, boolean coloured) {
        // The boards with four columns have over 30,000 states each.
        boolean isLarge = columns == 4;
        for (String metric :
                isLarge && !Boolean.getBoolean("thorough") ? List.of("cells") : List.of("cells", "shifts")) {
            Map<List<Integer>, Integer> distances = Toroids.distances(rows, columns, coloured, metric);
            for (String heuristic : List.of("lines", "pdb")) {
                Solver reader = Engine.load()
                        .solver("toroid", "idastar")
                        .puzzleOption("metric", metric)
                        .puzzleOption("heuristic", heuristic)
                        .build();
                // Both spaces pack a board as the tile in each cell.
                Problem goal = reader.read(Toroids.text(Toroids.goal(rows, columns, coloured), columns));
                Packed space = reader.withBudget("test", budget -> goal.views().open(Packed.class, budget));
                KeyLayout layout = KeyLayout.uniform(rows * columns, coloured ? rows : rows * columns);
                long[] key = new long[1];
                assertThat(distances.keySet().stream().filter(board -> {
                            layout.pack(board.stream().mapToInt(tile -> tile).toArray(), key);
                            space.unpack(key);
                            return space.estimate() > distances.get(board);
                        }))
                        .isEmpty();
                distances.keySet().stream()
                        .skip(Math.max(0, distances.size() - 20))
                        .forEach(board -> assertThat(reader.solve(Toroids.text(board, columns))
                                        .cost())
                                .isEqualTo((long) distances.get(board)));
            }
            List<List<Integer>> boards = new ArrayList<>(distances.keySet());
            Collections.shuffle(boards, new Random(1));
            for (String algorithm : List.of("bfs", "ucs", "ids", "astar", "idastar", "bidirectional", "auto")) {
                for (List<Integer> board :
                        boards.subList(0, Math.min(boards.size(), algorithm.equals("idastar") ? IDASTAR_BOARDS : 4))) {
                    Result result = Toroids.solver(algorithm, metric).solve(Toroids.text(board, columns));
                    assertThat(result.cost())
                            .as("%s in %s on %s", algorithm, metric, board)
                            .isEqualTo((long) distances.get(board));
                    assertThat(result.isOptimal()).isTrue();
                }
            }
        }
    }

    @Test
    void depthLimitedSearchSolvesEveryColouredThreeByThreeAtItsTrueDepth() {
        Map<List<Integer>, Integer> distances = Toroids.distances(3, 3, true, "cells");
        assertThat(distances.values().stream()
                        .collect(Collectors.groupingBy(distance -> distance, TreeMap::new, Collectors.counting()))
                        .values())
                .containsExactly(1L, 6L, 48L, 236L, 843L, 525L, 21L);
        Engine engine = Engine.load();
        distances.forEach((board, distance) -> assertThat(engine.solver("toroid", "dls")
                        .algorithmOption("depth", distance.toString())
                        .build()
                        .solve(Toroids.text(board, 3))
                        .status())
                .isEqualTo(Status.SOLVED));
    }

    @ParameterizedTest
    @CsvSource({"1, 4", "4, 1", "2, 2", "2, 3", "3, 3"})
    void unsolvableBoardsAreExactlyThoseThatSearchCannotReach(int rows, int columns) {
        Set<List<Integer>> reachable =
                Toroids.distances(rows, columns, false, "cells").keySet();
        List<Integer> board = Toroids.goal(rows, columns, false);
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            Collections.shuffle(board, random);
            assertThat(Toroids.solver("auto", "cells")
                            .read(Toroids.text(board, columns))
                            .whyUnsolvable()
                            .isEmpty())
                    .isEqualTo(reachable.contains(board));
        }
    }

    @ParameterizedTest
    @CsvSource({"3, 3, false, cells", "3, 4, true, shifts", "2, 4, false, shifts"})
    void theTableHasEveryTrueDistance(int rows, int columns, boolean coloured, String metric) {
        Solver solver = Toroids.solver("table", metric);
        Map<List<Integer>, Integer> distances = Toroids.distances(rows, columns, coloured, metric);
        for (List<Integer> board : Toroids.sample(distances)) {
            assertThat(solver.solve(Toroids.text(board, columns)).cost()).isEqualTo((long) distances.get(board));
        }
    }

    /** Bidirectional search uses no heuristic, and reaches about eight steps. */
    @ParameterizedTest
    @ValueSource(strings = {"cells", "shifts"})
    @EnabledIfSystemProperty(named = "thorough", matches = "true")
    void loopoverFourByFoursAreOptimalWithTheTable(String metric) {
        Solver tabled = Engine.load()
                .solver("toroid", "idastar")
                .puzzleOption("metric", metric)
                .puzzleOption("heuristic", "pdb")
                .build();
        Random random = new Random(1);
        List<Integer> goal = Toroids.goal(4, 4, false);
        for (int i = 0; i < 10; i++) {
            Replay board = tabled.read(Toroids.text(goal, 4)).replay();
            random.ints(8, 0, board.nextSteps().size())
                    .forEach(step -> board.play(board.nextSteps().get(step)));
            assertThat(tabled.solve(board.text()).cost())
                    .isEqualTo(Toroids.solver("bidirectional", metric)
                            .solve(board.text())
                            .cost());
        }
        Collections.shuffle(goal, random);
        assertThat(Toroids.solver("auto", metric).solve(Toroids.text(goal, 4)).isOptimal())
                .isTrue();
    }

    @Test
    void aFarthestColouredFourByFourIsWithinAutosBudget() {
        Result result = Toroids.solver("auto", "cells").solve("1 1 1 2/0 3 0 0/3 0 3 3/2 2 2 1");
        assertThat(List.of(result.cost(), result.isOptimal())).containsExactly(12L, true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dfs", "dls", "greedy", "beam"})
    void theFirstExampleIsWithinEveryAlgorithmsDefaults(String algorithm) {
        assertThat(Toroids.solver(algorithm, "cells")
                        .solve(new ToroidPuzzle().examples().get(0).text())
                        .status())
                .isEqualTo(Status.SOLVED);
    }
}
