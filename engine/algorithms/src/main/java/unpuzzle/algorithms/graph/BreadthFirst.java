package unpuzzle.algorithms.graph;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.algorithms.explore.LayerCounter;
import unpuzzle.algorithms.explore.OptimalPathCounter;
import unpuzzle.algorithms.explore.StateSampler;
import unpuzzle.algorithms.parallel.ParallelBreadthFirst;
import unpuzzle.algorithms.parallel.ShardedGraph;
import unpuzzle.algorithms.storage.SearchGraph;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.Census;
import unpuzzle.engine.plugin.Counter;
import unpuzzle.engine.plugin.Explorer;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.Tally;

/**
 * Breadth-first search: always expands the open node that was reached first.
 *
 * <ul>
 *   <li>Complete: yes.
 *   <li>Optimal: if every step costs 1. The answer always has the fewest steps.
 *   <li>Memory: every state that it reaches.
 * </ul>
 *
 * <pre>{@code
 * if start is a goal: return the empty path
 * open = a first-in, first-out queue of {start}
 * for each node taken from open:
 *     for each child of node:
 *         if child is new:
 *             if child is a goal: return the path to child
 *             append child to open
 * return unsolvable
 * }</pre>
 *
 * <p>The graph numbers its nodes in the order in which they are reached, so it serves as the queue: the nodes before
 * {@code node} are the closed set, and those after it are the open list. A large search is handed over to
 * {@link ParallelBreadthFirst}.
 */
public final class BreadthFirst extends NamedAlgorithm implements Counter, Explorer {
    public BreadthFirst() {
        super("bfs", "Breadth-first search: fewest steps", """
                Expands the shallowest state first, and remembers every state. The answer has the fewest
                steps, which is optimal where every step costs the same.""", Packed.class);
    }

    @Override
    public Outcome solve(Run run) {
        Packed space = run.view(Packed.class);
        if (space.isGoal()) {
            return Outcome.solved(List.of(), true);
        }
        SearchGraph graph = SearchGraph.uninformed(run, space);
        int nodesForThreads = ShardedGraph.minNodes(run, space);
        for (int node = graph.addStart(), depth = 0; node < graph.size(); depth++) {
            if (graph.size() >= nodesForThreads && ShardedGraph.isWorthSplitting(run, graph.size() - node)) {
                return solvedOrExhausted(
                        ParallelBreadthFirst.finish(run, space, graph, node, depth), space.hasUnitCosts());
            }
            run.raiseLowerBound(space.hasUnitCosts() ? depth + 1 : 0);
            int layerEnd = graph.size();
            if (expandFindsGoal(graph, node, layerEnd)) {
                return Outcome.solved(graph.stepsTo(graph.size() - 1, run), space.hasUnitCosts());
            }
            node = layerEnd;
        }
        return Outcome.unsolvable(EXHAUSTED);
    }

    /** Adds the new children of a layer's nodes. It stops at one that is a goal, which is then the last node. */
    private static boolean expandFindsGoal(SearchGraph graph, int layerStart, int layerEnd) {
        for (int node = layerStart; node < layerEnd; node++) {
            graph.visit(node);
            int successors = graph.expand();
            for (int i = 0; i < successors; i++) {
                if (graph.addIfNew(i, node) && graph.isGoal(i)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public void count(Run run, Tally tally) {
        OptimalPathCounter.count(run, tally, false);
    }

    @Override
    public void explore(Run run, Census census) {
        LayerCounter.explore(run, census);
    }

    @Override
    public Optional<Function<RandomGenerator, List<String>>> sample(Run run, OptionalLong distance) {
        return StateSampler.sample(run, distance);
    }
}
