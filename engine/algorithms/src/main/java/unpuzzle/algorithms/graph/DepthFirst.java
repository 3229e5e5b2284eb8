package unpuzzle.algorithms.graph;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.algorithms.storage.Frontier;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;

/** Depth-first graph search: always expands the node reached last. */
public final class DepthFirst extends NamedAlgorithm {
    private static final Option<Integer> DEPTH =
            Option.integer("depth", "Most steps in a solution (default: no limit)", 0, 1_000_000_000);

    public DepthFirst() {
        super("dfs", "Depth-first search: any solution, often a very long one", """
                Expands the deepest state first, and remembers every state. With --depth it searches a state
                again when it finds a shorter way there, so it misses no solution within the depth.""", Packed.class, DEPTH);
    }

    @Override
    public Outcome solve(Run run) {
        Optional<Integer> limit = run.options().find(DEPTH);
        int deepest = limit.orElse(SearchGraph.UNREACHED);
        Packed space = run.view(Packed.class);
        if (space.isGoal()) {
            return Outcome.solved(List.of(), true);
        }
        SearchGraph graph = new SearchGraph(space, run.budget(), GraphTrace.blind(run));
        // At one priority, a frontier is a stack.
        Frontier stack = new Frontier(run.budget());
        stack.push(graph.addStart(), 0);
        while (!stack.isEmpty()) {
            int node = stack.pop();
            int depth = graph.cost(node);
            if (depth == deepest || !graph.close(node)) {
                continue;
            }
            graph.visit(node);
            // Pushed last to first, so that the first move is tried first.
            for (int i = graph.expand() - 1; i >= 0; i--) {
                int child = graph.child(i);
                if (graph.cost(child) == SearchGraph.UNREACHED
                        || (limit.isPresent() && depth + 1 < graph.cost(child))) {
                    graph.link(child, node, depth + 1);
                    if (graph.isGoal(i)) {
                        return Outcome.solved(graph.stepsTo(child, run), false);
                    }
                    stack.push(child, 0);
                }
            }
        }
        boolean cutOff = IntStream.range(0, graph.size()).anyMatch(node -> graph.cost(node) == deepest);
        return cutOff ? Outcome.gaveUp(noneWithin(deepest)) : Outcome.unsolvable(EXHAUSTED);
    }
}
