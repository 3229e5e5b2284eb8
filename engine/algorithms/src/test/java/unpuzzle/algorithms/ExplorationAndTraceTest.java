package unpuzzle.algorithms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static unpuzzle.algorithms.Solvers.solver;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import unpuzzle.engine.Count;
import unpuzzle.engine.Exploration;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.TraceEvent;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.text.InputException;

/** Counting, exploring, generating and tracing, against plain recursion on small random graphs. */
@Timeout(120)
class ExplorationAndTraceTest {
    private static final int GRAPHS = Boolean.getBoolean("thorough") ? 1000 : 400;

    /**
     * Collects every optimal path, each ending at its first goal. If steps of cost 0 form a cycle, one of the paths has
     * more steps than the graph has vertices.
     */
    private static void listPaths(Graph graph, int vertex, List<String> steps, Set<List<String>> paths) {
        int[] distances = graph.distances(false);
        if (graph.isGoal(vertex) || steps.size() > distances.length) {
            paths.add(steps);
            return;
        }
        graph.moves(vertex, (step, next) -> {
            if (graph.cost(vertex, step, next) + distances[next] == distances[vertex]) {
                listPaths(
                        graph,
                        next,
                        Stream.concat(steps.stream(), Stream.of(step)).toList(),
                        paths);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"astar", "ucs", "bfs"})
    void countsAndListsEveryOptimalPath(String algorithm) {
        Solver solver = solver(algorithm).build();
        int endless = 0;
        for (int seed = 0; seed < GRAPHS; seed++) {
            Graph graph = Graph.random(seed, seed % 2 == 0);
            Set<List<String>> paths = new HashSet<>();
            if (graph.distances(false)[0] < Graph.FAR) {
                listPaths(graph, 0, List.of(), paths);
            }
            List<List<String>> listed = new ArrayList<>();
            Count count = solver.count(GraphSpace.problem(graph), 0, Long.MAX_VALUE, listed::add);
            if (paths.stream().anyMatch(path -> path.size() >= graph.estimates.length)) {
                assertThat(count.search().reason()).as("seed %d", seed).contains("endless");
                endless++;
                continue;
            }
            assertThat(listed).as("seed %d", seed).containsExactlyInAnyOrderElementsOf(paths);
            assertThat(count.solutions()).isEqualTo(paths.size());
            Count two = solver.count(Problem.of(graph), 0, 2, null);
            assertThat(two.solutions()).isEqualTo(Math.min(2, paths.size()));
            assertThat(two.isComplete()).isEqualTo(paths.size() <= 2);
        }
        assertThat(endless).isPositive();
    }

    private static List<Set<Integer>> layers(Graph graph) {
        List<Set<Integer>> layers = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        for (Set<Integer> layer = new HashSet<>(Set.of(0)); !layer.isEmpty(); ) {
            layers.add(layer);
            seen.addAll(layer);
            Set<Integer> next = new HashSet<>();
            layer.forEach(vertex -> graph.moves(vertex, (step, to) -> next.add(to)));
            next.removeAll(seen);
            layer = next;
        }
        return layers;
    }

    @Test
    void exploresOneWayGraphsWithCosts() {
        Solver solver = solver("auto").build();
        for (int seed = 0; seed < GRAPHS; seed++) {
            Graph graph = Graph.random(seed, seed % 2 == 0);
            List<Set<Integer>> layers = layers(graph);
            int[] distances = graph.distances(false);
            Exploration found = solver.explore(GraphSpace.problem(graph), 100);
            assertThat(found.layers())
                    .isEqualTo(layers.stream().map(layer -> (long) layer.size()).toList());
            assertThat(found.farthest().stream().map(Integer::valueOf))
                    .containsExactlyInAnyOrderElementsOf(layers.get(layers.size() - 1));
            int hardest = layers.stream()
                    .flatMap(Set::stream)
                    .mapToInt(vertex -> distances[vertex])
                    .filter(distance -> distance < Graph.FAR)
                    .max()
                    .orElse(-1);
            assertThat(found.hardest()
                            .map(state -> distances[Integer.parseInt(state)])
                            .orElse(-1))
                    .as("seed %d", seed)
                    .isEqualTo(hardest);
            assertThat(found.hardestCost()).isEqualTo(Math.max(0, hardest));
        }
    }

    @Test
    void generatesEveryStateAtADistanceAndNoOther() {
        Solver solver = solver("auto").build();
        for (int seed = 0; seed < GRAPHS; seed++) {
            Graph graph = Graph.random(seed, seed % 2 == 0);
            int[] distances = graph.distances(false);
            List<String> wanted = layers(graph).stream()
                    .flatMap(Set::stream)
                    .filter(vertex -> distances[vertex] == 2)
                    .map(String::valueOf)
                    .toList();
            if (wanted.isEmpty()) {
                assertThatThrownBy(() -> solver.generator(Problem.of(graph), OptionalLong.of(2)))
                        .isInstanceOf(InputException.class);
            } else {
                LongFunction<Problem> generator = solver.generator(Problem.of(graph), OptionalLong.of(2));
                assertThat(LongStream.range(0, 100).mapToObj(generator).map(Problem::text))
                        .hasSameElementsAs(wanted);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "dfs", "ucs", "astar", "greedy", "beam", "bidirectional", "dls", "ids", "idastar"})
    void aTraceChangesNothingAndPopsOnlyWhatWasPushed(String algorithm) {
        List<TraceEvent> events = new ArrayList<>();
        Solver plain = solver(algorithm).build();
        Solver traced = solver(algorithm).onTrace(events::add).build();
        for (int seed = 0; seed < GRAPHS / 4; seed++) {
            Graph graph = Graph.random(seed, seed % 2 == 0);
            if (algorithm.equals("bidirectional") && !graph.reversible) {
                continue;
            }
            events.clear();
            Result result = traced.solve(Problem.of(graph), 0);
            Result untraced = plain.solve(Problem.of(graph), 0);
            assertThat(List.of(result.steps(), result.generated()))
                    .isEqualTo(List.of(untraced.steps(), untraced.generated()));
            List<String> frontier = new ArrayList<>();
            for (TraceEvent event : events) {
                String state = event.position().text();
                switch (event.kind()) {
                    case PUSH -> frontier.add(state);
                    case POP ->
                        assertThat(frontier.remove(state)).as("seed %d", seed).isTrue();
                    case ACCEPT ->
                        assertThat(List.of(state, event.g())).isEqualTo(List.of(result.end(), result.cost()));
                }
            }
            long pops = events.stream()
                    .filter(event -> event.kind() == TraceEvent.Kind.POP)
                    .count();
            assertThat(pops).isGreaterThanOrEqualTo(algorithm.equals("bidirectional") ? 0 : result.expanded());
        }
    }
}
