package unpuzzle.algorithms;

import static org.assertj.core.api.Assertions.assertThat;
import static unpuzzle.algorithms.Solvers.solver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import unpuzzle.algorithms.storage.OpenList;
import unpuzzle.algorithms.storage.StateTable;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Status;
import unpuzzle.engine.path.Rules;
import unpuzzle.engine.path.Space;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Run;

@Timeout(120)
class PathAlgorithmsTest {
    private static final int GRAPHS = Boolean.getBoolean("thorough") ? 1500 : 500;

    private static Result solve(Graph graph, String algorithm, String... options) {
        return solver(algorithm, options).build().solve(Problem.of(graph), 0);
    }

    /**
     * Solves each random graph through its plain rules and its fast view, and checks every claim against the true
     * distances.
     */
    private static void onEveryGraph(Solver.Builder builder, boolean onlyReversible, BiConsumer<Graph, Result> check) {
        Solver solver = builder.build();
        for (int seed = 0; seed < GRAPHS; seed++) {
            Graph graph = Graph.random(seed, seed % 3 == 0);
            int best = graph.distances(false)[0];
            for (Problem problem : onlyReversible && !graph.reversible
                    ? List.<Problem>of()
                    : List.of(Problem.of(graph), GraphSpace.problem(graph))) {
                Result result = solver.solve(problem, 0);
                assertThat(result.status() != Status.UNSOLVABLE || best == Graph.FAR)
                        .as("unsolvable, seed %d", seed)
                        .isTrue();
                assertThat(!result.isOptimal() || result.cost() == best)
                        .as("optimal, seed %d", seed)
                        .isTrue();
                check.accept(graph, result);
            }
        }
    }

    private static boolean decided(Graph graph, Result result) {
        boolean solvable = graph.distances(true)[0] < Graph.FAR;
        assertThat(result.status()).isEqualTo(solvable ? Status.SOLVED : Status.UNSOLVABLE);
        return solvable;
    }

    @ParameterizedTest
    @ValueSource(strings = {"ucs", "astar", "idastar", "bidirectional", "auto"})
    void findsTheLeastCost(String algorithm) {
        onEveryGraph(
                solver(algorithm),
                algorithm.equals("bidirectional"),
                (graph, result) -> assertThat(result.isOptimal()).isEqualTo(decided(graph, result)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "ids"})
    void findsTheFewestSteps(String algorithm) {
        onEveryGraph(solver(algorithm), false, (graph, result) -> {
            if (decided(graph, result)) {
                assertThat(result.steps()).hasSize(graph.distances(true)[0]);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"dfs", "dls", "greedy", "beam"})
    void solvesEveryGraphOrProvesItUnsolvable(String algorithm) {
        onEveryGraph(solver(algorithm), false, PathAlgorithmsTest::decided);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dfs", "dls", "ids"})
    void findsASolutionExactlyWhenOneLiesWithinTheDepth(String algorithm) {
        for (int limit = 0; limit <= 4; limit++) {
            int depth = limit;
            onEveryGraph(solver(algorithm, "depth", "" + depth), false, (graph, result) -> {
                assertThat(result.status() == Status.SOLVED).isEqualTo(graph.distances(true)[0] <= depth);
                assertThat(result.steps()).hasSizeLessThanOrEqualTo(depth);
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"astar", "idastar"})
    void aWeightAboveOneBoundsTheCostAndClaimsNoOptimality(String algorithm) {
        onEveryGraph(solver(algorithm, "weight", "2.5"), false, (graph, result) -> {
            assertThat(result.isOptimal()).isFalse();
            if (decided(graph, result)) {
                assertThat((double) result.cost()).isLessThanOrEqualTo(2.5 * graph.distances(false)[0]);
            }
        });
    }

    @Test
    void aBeamThatDropsEveryPathToTheGoalGivesUp() {
        Graph graph = new Graph(4).edge(0, 1, 1).edge(0, 2, 1).edge(2, 3, 1);
        graph.goals.add(3);
        graph.estimates[2] = 1;
        assertThat(solve(graph, "beam", "width", "1").status()).isEqualTo(Status.GAVE_UP);
        assertThat(solve(graph, "beam", "width", "2").status()).isEqualTo(Status.SOLVED);
    }

    @Test
    void treeSearchPushesEvenTheParentAgain() {
        Graph graph = new Graph(5);
        graph.reversible = true;
        graph.edge(0, 1, 1).edge(1, 2, 1).edge(2, 3, 1).edge(3, 4, 1).goals.add(4);
        Result tree = solve(graph, "astar", "duplicates", "keep");
        assertThat(tree.cost()).isEqualTo(4);
        assertThat(tree.expanded()).isGreaterThan(solve(graph, "astar").expanded());
    }

    @Test
    void costsAboveTheRangeOfAnIntNeverOverflow() {
        Graph graph = new Graph(3).edge(0, 1, Integer.MAX_VALUE - 1).edge(1, 2, Integer.MAX_VALUE - 1);
        graph.goals.add(2);
        assertThat(solve(graph, "ucs").status()).isEqualTo(Status.GAVE_UP);
        assertThat(solve(graph, "idastar").cost()).isEqualTo(2L * (Integer.MAX_VALUE - 1));
    }

    /** The whole numbers from 0, up to a goal; with a negative goal they never end. */
    private record Chain(int goal) implements Rules<Integer> {
        @Override
        public Integer start() {
            return 0;
        }

        @Override
        public void moves(Integer state, BiConsumer<String, Integer> out) {
            out.accept("up", state + 1);
        }

        @Override
        public boolean isGoal(Integer state) {
            return state == goal;
        }

        @Override
        public int estimate(Integer state) {
            return goal - state;
        }
    }

    @Test
    void deepSearchesDoNotOverflowTheStack() {
        int depth = Boolean.getBoolean("thorough") ? 200_000 : 50_000;
        Problem deep = Problem.of(new Chain(depth));
        assertThat(solver("idastar").build().solve(deep, 0).cost()).isEqualTo(depth);
        assertThat(solver("dls", "depth", "1000000").build().solve(deep, 0).cost())
                .isEqualTo(depth);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "ucs", "dfs", "ids", "astar", "idastar", "greedy", "beam"})
    void anEndlessSearchGivesUpAtItsNodeLimit(String algorithm) {
        Result result = solver(algorithm).nodeLimit(200_000).build().solve(Problem.of(new Chain(-1)), 0);
        assertThat(result.reason()).contains("node limit");
        assertThat(result.generated()).isEqualTo(200_001);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "ucs", "dfs", "astar", "greedy", "beam"})
    void anEndlessSearchGivesUpAtItsMemoryLimit(String algorithm) {
        assertThat(solver(algorithm)
                        .memoryLimit(1 << 20)
                        .build()
                        .solve(Problem.of(new Chain(-1)), 0)
                        .reason())
                .contains("memory limit");
    }

    @Test
    void theStorageAgreesWithTheJdksCollections() {
        Result result = Engine.of(List.of(new Solvers.Unread(), new NamedAlgorithm("probe", "", "", Space.class) {
                    @Override
                    public Outcome solve(Run run) {
                        compareTable(new StateTable(2, run.budget()));
                        compareOpenList(new OpenList(run.budget()));
                        return Outcome.gaveUp("compared");
                    }
                }))
                .solver("unread", "probe")
                .build()
                .solve(Problem.of(new Chain(1)), 0);
        assertThat(result.reason()).isEqualTo("compared");
    }

    private static void compareTable(StateTable table) {
        Random random = new Random(1);
        Map<List<Long>, Integer> numbers = new HashMap<>();
        for (int i = 0; i < 100_000; i++) {
            long[] key = {(long) random.nextInt(300) << 50, random.nextInt(300)};
            int expected = numbers.computeIfAbsent(List.of(key[0], key[1]), unused -> table.size());
            assertThat(table.findOrAdd(key, table.hash(key), expected)).isEqualTo(expected);
            assertThat(table.data(expected)).isEqualTo(expected);
        }
    }

    private static void compareOpenList(OpenList open) {
        Random random = new Random(2);
        Queue<Integer> expected = new PriorityQueue<>();
        for (int i = 0; i < 100_000; i++) {
            if (expected.isEmpty() || random.nextInt(5) < 3) {
                int priority = random.nextInt(i % 2 == 0 ? 10 : 100_000);
                expected.add(priority);
                open.push(priority, priority);
            } else {
                assertThat(open.pop()).isEqualTo(expected.poll());
            }
        }
    }
}
