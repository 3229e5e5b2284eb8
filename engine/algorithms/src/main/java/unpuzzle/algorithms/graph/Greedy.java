package unpuzzle.algorithms.graph;

import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.algorithms.storage.Frontier;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;

/** Greedy best-first search: always expands the node that looks nearest to a goal, whatever it cost to get there. */
public final class Greedy extends NamedAlgorithm {
    public Greedy() {
        super("greedy", "Greedy best-first search: quick, not optimal", """
                Expands the state with the least estimate first, and remembers every state.""", Packed.class);
    }

    @Override
    public Outcome solve(Run run) {
        Packed space = run.view(Packed.class);
        SearchGraph graph = new SearchGraph(space, run.budget(), GraphTrace.informed(run));
        Frontier frontier = new Frontier(run.budget());
        frontier.push(graph.addStart(), 0);
        while (!frontier.isEmpty()) {
            int node = frontier.pop();
            graph.visit(node);
            if (space.isGoal()) {
                return Outcome.solved(graph.stepsTo(node, run), false);
            }
            int successors = graph.expand();
            for (int i = 0; i < successors; i++) {
                if (graph.addIfNew(i, node)) {
                    frontier.push(graph.size() - 1, space.estimateAfter(graph.move(i)));
                }
            }
        }
        return Outcome.unsolvable(EXHAUSTED);
    }
}
