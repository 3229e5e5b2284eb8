package unpuzzle.algorithms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import unpuzzle.engine.path.PackedRules;
import unpuzzle.engine.path.WeightedRules;
import unpuzzle.engine.plugin.Problem;

/**
 * A seeded random graph that is large enough for the parallel searches, with its true costs from a plain Dijkstra
 * search. Moves are one-way. The estimates are admissible but not consistent.
 */
final class LargeGraph implements PackedRules<Integer> {
    static final int FAR = 1 << 28;

    private static final int VERTICES = 120_000;
    private static final int DEGREE = 3;

    /** Long keys, since the searches decide by words when to use threads. */
    private static final int WORDS = 22;

    private final int[][] targets = new int[VERTICES][];
    private final int[][] costs = new int[VERTICES][];
    private final int[] estimates = new int[VERTICES];
    private final boolean unitCosts;
    private final int goal;

    final int[] fromStart;
    final int[] toGoal;

    /** The goal is one of the farthest vertices, or if there is to be no solution, none of them. */
    LargeGraph(long seed, boolean unitCosts, boolean solvable) {
        this.unitCosts = unitCosts;
        Random random = new Random(seed);
        Arrays.setAll(targets, vertex -> random.ints(DEGREE, 0, VERTICES).toArray());
        Arrays.setAll(
                costs,
                vertex -> random.ints(DEGREE, unitCosts ? 1 : 0, unitCosts ? 2 : 9)
                        .toArray());
        fromStart = dijkstra(0, false);
        goal = IntStream.range(0, VERTICES)
                .boxed()
                .filter(vertex -> (fromStart[vertex] < FAR) == solvable)
                .max(Comparator.comparingInt(vertex -> fromStart[vertex]))
                .orElseThrow();
        toGoal = dijkstra(goal, true);
        Arrays.setAll(estimates, vertex -> random.nextInt(1 + Math.min(toGoal[vertex], 40) / 5));
    }

    private int[] dijkstra(int source, boolean backward) {
        List<List<int[]>> edges =
                Stream.<List<int[]>>generate(ArrayList::new).limit(VERTICES).toList();
        for (int from = 0; from < VERTICES; from++) {
            for (int move = 0; move < DEGREE; move++) {
                int to = targets[from][move];
                edges.get(backward ? to : from).add(new int[] {backward ? from : to, costs[from][move]});
            }
        }
        int[] distances = new int[VERTICES];
        Arrays.fill(distances, FAR);
        PriorityQueue<int[]> queue = new PriorityQueue<>(Comparator.comparingInt(entry -> entry[1]));
        for (int[] next = {source, 0}; next != null; next = queue.poll()) {
            if (distances[next[0]] == FAR) {
                distances[next[0]] = next[1];
                for (int[] edge : edges.get(next[0])) {
                    queue.add(new int[] {edge[0], next[1] + edge[1]});
                }
            }
        }
        return distances;
    }

    Problem problem() {
        return Problem.of(unitCosts ? this : new Weighted(this));
    }

    @Override
    public Integer start() {
        return 0;
    }

    @Override
    public void moves(Integer state, BiConsumer<String, Integer> out) {
        for (int move = 0; move < DEGREE; move++) {
            out.accept(List.of("a", "b", "c").get(move), targets[state][move]);
        }
    }

    @Override
    public boolean isGoal(Integer state) {
        return state == goal;
    }

    @Override
    public int estimate(Integer state) {
        return estimates[state];
    }

    @Override
    public int words() {
        return WORDS;
    }

    @Override
    public void pack(Integer state, long[] key) {
        Arrays.fill(key, 0);
        key[WORDS - 1] = state;
    }

    @Override
    public Integer unpack(long[] key) {
        return (int) key[WORDS - 1];
    }

    private record Weighted(LargeGraph graph) implements PackedRules<Integer>, WeightedRules<Integer> {
        @Override
        public int cost(Integer from, String step, Integer to) {
            return graph.costs[from][step.charAt(0) - 'a'];
        }

        @Override
        public Integer start() {
            return graph.start();
        }

        @Override
        public void moves(Integer state, BiConsumer<String, Integer> out) {
            graph.moves(state, out);
        }

        @Override
        public boolean isGoal(Integer state) {
            return graph.isGoal(state);
        }

        @Override
        public int estimate(Integer state) {
            return graph.estimate(state);
        }

        @Override
        public int words() {
            return WORDS;
        }

        @Override
        public void pack(Integer state, long[] key) {
            graph.pack(state, key);
        }

        @Override
        public Integer unpack(long[] key) {
            return graph.unpack(key);
        }
    }
}
