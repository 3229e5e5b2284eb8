package unpuzzle.algorithms;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import unpuzzle.engine.Exploration;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Status;

/** The searches that store states, on many threads, against plain Dijkstra and against themselves on one thread. */
@Timeout(300)
class ParallelGraphSearchTest {
    private static final int ROUNDS = Integer.getInteger("rounds", Boolean.getBoolean("thorough") ? 6 : 4);
    private static final LargeGraph UNIT = new LargeGraph(1, true, true);
    private static final LargeGraph WEIGHTED = new LargeGraph(2, false, true);
    private static final LargeGraph UNSOLVABLE = new LargeGraph(3, false, false);

    @Test
    @EnabledIfSystemProperty(named = "thorough", matches = "true")
    void theAnytimeOptimumDoesNotDependOnTheThreads() {
        theOptimumDoesNotDependOnTheThreads("anytime", false);
    }

    @ParameterizedTest
    @CsvSource({"bfs,true", "ucs,false", "astar,true", "astar,false"})
    void theOptimumDoesNotDependOnTheThreads(String algorithm, boolean unitCosts) {
        LargeGraph graph = unitCosts ? UNIT : WEIGHTED;
        List<Result> results = Stream.of(1, 2, 16)
                .map(threads ->
                        Solvers.solver(algorithm).threads(threads).build().solve(graph.problem(), 0))
                .toList();
        assertThat(results).allMatch(result -> result.isOptimal() && result.cost() == graph.toGoal[0]);
        assertThat(results.get(2).steps()).isEqualTo(results.get(1).steps());
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "ucs", "astar"})
    void exhaustionStoresEveryReachableStateOnce(String algorithm) {
        Result result = Solvers.solver(algorithm).threads(5).build().solve(UNSOLVABLE.problem(), 0);
        assertThat(result.status()).isEqualTo(Status.UNSOLVABLE);
        assertThat(result.stored())
                .isEqualTo(Arrays.stream(UNSOLVABLE.fromStart)
                        .filter(cost -> cost < LargeGraph.FAR)
                        .count());
    }

    @Test
    void theTextbookOrderCanBeKept() {
        Result one = Solvers.solver("astar").threads(1).build().solve(WEIGHTED.problem(), 0);
        Result kept = Solvers.solver("astar").threads(4).keepOrder(true).build().solve(WEIGHTED.problem(), 0);
        assertThat(kept.generated()).isEqualTo(one.generated());
        assertThat(kept.steps()).isEqualTo(one.steps());
    }

    @ParameterizedTest
    @CsvSource({"false,700", "false,20000", "true,700", "true,20000"})
    void aBeamFindsTheSamePathOnAnyThreads(String guided, String width) {
        assertThat(Stream.of(1, 2, 11)
                        .map(threads -> Solvers.solver("beam", "guided", guided, "width", width)
                                .threads(threads)
                                .build()
                                .solve(UNIT.problem(), 0))
                        .map(result -> result.status() + " " + result.steps())
                        .distinct())
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7})
    void exploringCountsTheTrueLayers(int threads) {
        Exploration found = Solvers.solver("bfs").threads(threads).build().explore(UNIT.problem(), 1);
        assertThat(found.layers())
                .isEqualTo(LongStream.rangeClosed(0, UNIT.toGoal[0])
                        .mapToObj(depth -> Arrays.stream(UNIT.fromStart)
                                .filter(cost -> cost == depth)
                                .count())
                        .toList());
        assertThat(found.hardestCost())
                .isEqualTo(IntStream.range(0, UNIT.toGoal.length)
                        .filter(vertex ->
                                UNIT.fromStart[vertex] < LargeGraph.FAR && UNIT.toGoal[vertex] < LargeGraph.FAR)
                        .map(vertex -> UNIT.toGoal[vertex])
                        .max()
                        .orElseThrow());
    }

    /** Whenever a limit or an interrupt strikes, the result must be true. */
    @ParameterizedTest
    @ValueSource(strings = {"bfs", "ucs", "astar", "beam", "anytime"})
    void limitsAtRandomNeverGiveAWrongClaim(String algorithm) {
        Random random = new Random(algorithm.length());
        LargeGraph graph = algorithm.equals("bfs") ? UNIT : WEIGHTED;
        for (int round = 0; round < ROUNDS; round++) {
            Solver.Builder builder =
                    Solvers.solver(algorithm).threads(2 + random.nextInt(40)).nodeLimit(3_000_000);
            AtomicLong ticks = new AtomicLong();
            long strike = 1L + random.nextInt(1500);
            Thread caller = Thread.currentThread();
            switch (round % 4) {
                case 0 -> builder.nodeLimit(random.nextInt(400_000));
                case 1 -> builder.clock(ticks::incrementAndGet).timeLimit(Duration.ofNanos(strike));
                case 2 -> builder.memoryLimit((1L + random.nextInt(160)) << 20);
                default ->
                    builder.clock(() -> {
                        if (ticks.incrementAndGet() == strike) {
                            caller.interrupt();
                        }
                        return 0;
                    });
            }
            Result result = builder.build().solve(graph.problem(), 0);
            Thread.interrupted();

            assertThat(result.status()).isNotEqualTo(Status.UNSOLVABLE);
            assertThat(result.lowerBound()).isLessThanOrEqualTo(graph.toGoal[0]);
            assertThat(!result.isOptimal() || result.cost() == graph.toGoal[0]).isTrue();
        }
    }
}
