package unpuzzle.algorithms.graph;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.Census;
import unpuzzle.engine.plugin.Counter;
import unpuzzle.engine.plugin.Explorer;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.Tally;

/** Breadth-first search. Nodes are numbered as they are reached, so the graph is its own queue. */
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
        SearchGraph graph = new SearchGraph(space, run.budget(), GraphTrace.blind(run));
        for (int node = graph.addStart(); node < graph.size(); node++) {
            graph.visit(node);
            int successors = graph.expand();
            for (int i = 0; i < successors; i++) {
                if (graph.addIfNew(i, node) && graph.isGoal(i)) {
                    return Outcome.solved(graph.stepsTo(graph.size() - 1, run), space.hasUnitCosts());
                }
            }
        }
        return Outcome.unsolvable(EXHAUSTED);
    }

    @Override
    public void count(Run run, Tally tally) {
        OptimalPaths.count(run, tally, false);
    }

    @Override
    public void explore(Run run, Census census) {
        Survey.explore(run, census);
    }

    @Override
    public Optional<Function<RandomGenerator, List<String>>> sample(Run run, OptionalLong distance) {
        return Survey.sample(run, distance);
    }
}
