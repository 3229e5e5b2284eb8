package unpuzzle.algorithms.graph;

import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.algorithms.storage.Frontier;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.Counter;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.Tally;

/**
 * Uniform-cost search, or Dijkstra's algorithm. A goal counts only when it is popped: until then a cheaper path may
 * come.
 */
public final class UniformCost extends NamedAlgorithm implements Counter {
    public UniformCost() {
        super("ucs", "Uniform-cost search (Dijkstra): least cost", """
                Expands the cheapest state first, and remembers every state. Optimal with any costs.""", Packed.class);
    }

    @Override
    public Outcome solve(Run run) {
        Packed space = run.view(Packed.class);
        SearchGraph graph = new SearchGraph(space, run.budget(), GraphTrace.blind(run));
        Frontier frontier = new Frontier(run.budget());
        frontier.push(graph.addStart(), 0);
        while (!frontier.isEmpty()) {
            int node = frontier.pop();
            if (!graph.close(node)) {
                continue;
            }
            graph.visit(node);
            if (space.isGoal()) {
                return Outcome.solved(graph.stepsTo(node, run), true);
            }
            int successors = graph.expand();
            for (int i = 0; i < successors; i++) {
                int child = graph.child(i);
                int cost = graph.costThrough(graph.cost(node), i);
                if (cost < graph.cost(child)) {
                    graph.link(child, node, cost);
                    frontier.push(child, cost);
                }
            }
        }
        return Outcome.unsolvable(EXHAUSTED);
    }

    @Override
    public void count(Run run, Tally tally) {
        OptimalPaths.count(run, tally, false);
    }
}
