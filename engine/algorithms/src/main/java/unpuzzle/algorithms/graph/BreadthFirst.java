package unpuzzle.algorithms.graph;

import java.util.List;
import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;

/** Breadth-first search. Nodes are numbered as they are reached, so the graph is its own queue. */
public final class BreadthFirst extends NamedAlgorithm {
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
        SearchGraph graph = new SearchGraph(space, run.budget());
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
}
