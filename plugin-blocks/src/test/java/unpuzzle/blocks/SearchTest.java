package unpuzzle.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Status;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.path.Reversible;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.text.GridText;

class SearchTest {
    private static final int SMALL_BOARDS = Boolean.getBoolean("thorough") ? 30 : 10;

    @Test
    void laytonTakes114StepsAndPrints115Lines() {
        Result result = Blocks.solver("bfs").solve(Blocks.LAYTON);
        StringBuilder text = new StringBuilder();
        result.problem().writeClassic(result, text);
        List<String> lines = text.toString().lines().toList();
        assertThat(lines).hasSize(115);
        assertThat(lines.subList(1, 3))
                .containsExactly("(0,0) ".repeat(10) + "(-1,0)", "(0,0) ".repeat(9) + "(0,-1) (-1,0)");
        assertThat(lines.get(114)).startsWith("(4,-2)");
        assertThat(result.stored()).as("0.9 million states, with pieces merged").isBetween(850_000L, 950_000L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dfs", "greedy", "beam", "auto"})
    void graphSearchesSolveLaytonWithTheirDefaultLimits(String algorithm) {
        assertThat(Blocks.solver(algorithm).solve(Blocks.LAYTON).status()).isEqualTo(Status.SOLVED);
    }

    @ParameterizedTest
    @CsvSource({"steps, 116, 81", "slides, 90, 51", "moves, 81, 51"})
    void klotskiAndRushHourHaveTheirPublishedLengths(String metric, long klotski, long rushHour) {
        for (String algorithm : List.of("bfs", "ucs", "astar")) {
            assertThat(Blocks.solver(algorithm, "metric", metric)
                            .solve(Blocks.KLOTSKI)
                            .cost())
                    .isEqualTo(klotski);
            assertThat(Blocks.solver(algorithm, "metric", metric)
                            .solve(Blocks.RUSH_HOUR)
                            .cost())
                    .isEqualTo(rushHour);
        }
    }

    @Test
    void aStuckPieceIsDetectedWithoutSearchAndACrowdedBoardByExhaustingIt() {
        assertThat(Blocks.solver("ids").solve("A#. -> ..A").reason()).contains("piece A could not reach");
        for (String algorithm : List.of("bfs", "ids", "idastar", "bidirectional")) {
            assertThat(Blocks.solver(algorithm).solve("AB.. -> BA..").status()).isEqualTo(Status.UNSOLVABLE);
        }
    }

    @Test
    void aPieceThatTheGoalNamesIsNeverMerged() {
        assertThat(Blocks.solver("bfs").solve("AB./... -> .A./...").cost()).isEqualTo(2);
    }

    /**
     * A small board; where {@code wide}, a walled-off margin makes it too large for one word, and changes nothing else.
     */
    private static String randomInstance(Random random, boolean wide) {
        char[] board = ".".repeat(12).toCharArray();
        board[random.nextInt(12)] = '#';
        for (char label = 'A'; label <= 'D'; label++) {
            int cell = random.ints(0, 12)
                    .filter(each -> board[each] == '.')
                    .findFirst()
                    .orElseThrow();
            board[cell] = label;
            for (int other : new int[] {cell % 4 < 3 ? cell + 1 : cell, cell + 4}) {
                if (other < 12
                        && board[other] == '.'
                        && random.nextInt(4) == 0
                        && new String(board).chars().filter(each -> each == '.').count() > 4) {
                    board[other] = label;
                }
            }
        }
        String grid =
                GridText.join(3, 4, "", "/", cell -> board[cell] + (wide && cell % 4 == 3 ? "#" + ".".repeat(50) : ""));
        Replay walker = Blocks.solver("auto").read(grid + " -> " + grid).replay();
        for (int i = 0; i < 30 && !walker.nextSteps().isEmpty(); i++) {
            walker.play(walker.nextSteps().get(random.nextInt(walker.nextSteps().size())));
        }
        return grid + " -> "
                + walker.text()
                        .split(" ", 2)[0]
                        .replaceAll(List.of("[BCD]", "[CD]", "#").get(random.nextInt(3)), ".");
    }

    /** Breadth-first over the referee's own text, with no tables, keys or merging. */
    private static int distance(Solver solver, String start) {
        Map<String, Integer> seen =
                new HashMap<>(Map.of(solver.read(start).replay().text(), 0));
        for (Queue<String> queue = new ArrayDeque<>(seen.keySet()); ; queue.remove()) {
            Problem problem = solver.read(queue.element());
            if (problem.replay().isSolved()) {
                return seen.get(queue.element());
            }
            for (String step : problem.replay().nextSteps()) {
                Replay next = problem.replay();
                next.play(step);
                if (seen.putIfAbsent(next.text(), seen.get(queue.element()) + 1) == null) {
                    queue.add(next.text());
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"steps", "slides", "moves"})
    void everySearchAgreesWithExhaustiveSearchOnSmallBoards(String metric) {
        for (int seed = 0; seed < SMALL_BOARDS; seed++) {
            String narrow = randomInstance(new Random(seed), false);
            int best = distance(Blocks.solver("auto", "metric", metric), narrow);
            for (String instance : List.of(narrow, randomInstance(new Random(seed), true))) {
                Problem problem = Blocks.solver("auto", "metric", metric).read(instance);
                assertThat(Blocks.withBudget(problem.replay()::estimate)).isLessThanOrEqualTo(best);
                List<String> algorithms = new ArrayList<>(List.of("bfs", "ucs", "astar"));
                algorithms.addAll(best <= 5 ? List.of("ids", "idastar") : List.of());
                algorithms.addAll(problem.views().offers(Reversible.class) ? List.of("bidirectional") : List.of());
                for (String algorithm : algorithms) {
                    for (String merge : List.of("on", "off")) {
                        assertThat(Blocks.solver(algorithm, "metric", metric, "merge", merge)
                                        .solve(instance)
                                        .cost())
                                .as("%s on %s", algorithm, instance)
                                .isEqualTo(best);
                    }
                }
            }
        }
    }

    /** A heuristic that is consistent, and 0 at every goal, is also admissible. */
    @ParameterizedTest
    @ValueSource(strings = {"steps", "slides", "moves"})
    void theHeuristicIsConsistentAndKeysFollowMovesAlongARandomWalk(String metric) {
        for (String instance : List.of(Blocks.LAYTON, Blocks.KLOTSKI, Blocks.RUSH_HOUR)) {
            Problem problem = Blocks.solver("auto", "metric", metric).read(instance);
            Packed space = Blocks.withBudget(budget -> problem.views().open(Packed.class, budget));
            Replay referee = problem.replay();
            Random random = new Random(1);
            int[] moves = new int[space.maxMoves()];
            long[] key = new long[space.words()];
            long[] packed = key.clone();
            space.pack(key);
            for (int i = 0; i < 1000; i++) {
                int count = space.moves(moves);
                assertThat(Arrays.stream(moves, 0, count).mapToObj(space::step).toList())
                        .containsExactlyInAnyOrderElementsOf(referee.nextSteps());
                int move = moves[random.nextInt(count)];
                referee.play(space.step(move));
                assertThat(space.estimateAfter(move))
                        .isEqualTo(Blocks.withBudget(referee::estimate).intValue())
                        .isBetween(space.estimate() - 1, space.estimate() + 1);
                space.packAfter(move, key);
                space.apply(move);
                space.pack(packed);
                assertThat(packed).isEqualTo(key);
            }
        }
    }
}
