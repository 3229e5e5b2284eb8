package unpuzzle.queens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import unpuzzle.engine.Count;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Status;

@Timeout(120)
class CountingTest {
    /** OEIS A000170 and A002562, from one queen on. */
    private static final int[] ALL = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596};

    private static final int[] UNIQUE = {1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752};

    private static int count(Solver.Builder builder, String board, boolean unique) {
        Solver solver = builder.puzzleOption("unique", "" + unique).build();
        Count count = solver.count(solver.read(board), 0, Long.MAX_VALUE, null);
        assertThat(count.isComplete()).isTrue();
        return count.solutions().intValueExact();
    }

    @ParameterizedTest
    @CsvSource({"backtrack, 10, 1", "dlx, 10, 1", "bitmask, 14, 1", "bitmask, 14, 3"})
    void hasThePublishedCounts(String algorithm, int largest, int threads) {
        for (int size = 1; size <= largest; size++) {
            assertThat(count(Queens.solver(algorithm).threads(threads), Queens.empty(size), false))
                    .as("size %d", size)
                    .isEqualTo(ALL[size - 1]);
            assertThat(count(Queens.solver(algorithm).threads(threads), Queens.empty(size), true))
                    .as("size %d", size)
                    .isEqualTo(UNIQUE[size - 1]);
        }
    }

    @Test
    void completionsAreTheListedSolutionsThatKeepTheFixedQueens() {
        Solver lister = Queens.solver("dlx").build();
        List<String> solutions = new ArrayList<>();
        lister.count(lister.read(Queens.empty(10)), 0, Long.MAX_VALUE, solutions::addAll);
        Random random = new Random(1);
        for (int i = 0; i < 60; i++) {
            String[] rows = Queens.empty(10).split(" ", 0);
            String[] source = solutions.get(random.nextInt(solutions.size())).split(" ", 0);
            random.ints(1 + i % 20, 0, 10)
                    .forEach(row -> rows[row] = random.nextInt(8) == 0 ? "" + random.nextInt(10) : source[row]);
            String board = String.join(" ", rows);
            long expected = solutions.stream()
                    .filter(solution -> solution.matches(board.replace('_', '.')))
                    .count();
            for (String algorithm : List.of("backtrack", "dlx", "bitmask", "auto")) {
                Solver.Builder builder = Queens.solver(algorithm).puzzleOption("fixed", "true");
                assertThat(builder.build().solve(board).status())
                        .isEqualTo(expected > 0 ? Status.SOLVED : Status.UNSOLVABLE);
                assertThat(count(builder, board, false))
                        .as("%s on %s", algorithm, board)
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void aLimitStopsEveryThreadAndTheCountSaysThatItIsPartial() {
        Solver solver = Queens.solver("bitmask").threads(3).nodeLimit(1_000_000).build();
        Count count = solver.count(solver.read(Queens.empty(32)), 0, Long.MAX_VALUE, null);
        assertThat(List.of(count.isComplete(), count.reachedMaximum())).containsOnly(false);
        assertThat(count.search().reason()).contains("node limit");
    }

    @Test
    void anInterruptReachesEveryThread() {
        Solver solver = Queens.solver("bitmask").threads(3).build();
        Thread.currentThread().interrupt();
        Count count = solver.count(solver.read(Queens.empty(25)), 0, Long.MAX_VALUE, null);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(count.search().reason()).isEqualTo("interrupted");
    }
}
