package unpuzzle.algorithms.graph;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.algorithms.storage.Frontier;
import unpuzzle.algorithms.storage.StateTable;
import unpuzzle.engine.path.Reversible;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;

/**
 * Uniform-cost search from the start and from the goals at once. The first meeting need not be the best, so it goes on
 * until the two frontiers together cost too much to hold a better one.
 */
public final class Bidirectional extends NamedAlgorithm {
    public Bidirectional() {
        super("bidirectional", "Searches from both ends until they meet: least cost", """
                Uniform-cost search from the start and from the goals, each about half as deep. It needs known
                goals and moves that can be undone, and no heuristic. Optimal with any costs.""", Reversible.class);
    }

    @Override
    public Outcome solve(Run run) {
        Reversible space = run.view(Reversible.class);
        if (space.isGoal()) {
            return Outcome.solved(List.of(), true);
        }
        Meeting best = new Meeting();
        TwoSidedTrace trace = new TwoSidedTrace(run);
        Side forward = new Side(space, run.budget(), trace);
        Side backward = new Side(space, run.budget(), trace);
        forward.frontier.push(forward.graph.addStart(), 0);
        for (long[] goal : space.goalKeys()) {
            backward.frontier.push(backward.graph.addRoot(goal), 0);
        }
        // A path not yet seen must join the two frontiers by a step at least.
        int cheapestStep = space.hasUnitCosts() ? 1 : 0;
        while (!forward.frontier.isEmpty() && !backward.frontier.isEmpty()) {
            long leastUnseen = forward.frontier.lowestPriority() + backward.frontier.lowestPriority() + cheapestStep;
            if (best.cost <= leastUnseen) {
                break;
            }
            if (forward.frontier.size() <= backward.frontier.size()) {
                forward.expandLayer(backward, best, leastUnseen);
            } else {
                backward.expandLayer(forward, best, leastUnseen);
            }
        }
        if (best.key == null) {
            trace.tell(forward.graph, List.of());
            return Outcome.unsolvable("one side searched every state that it can reach, and never met the other");
        }
        List<long[]> keys = forward.keysFrom(best.key);
        Collections.reverse(keys);
        keys.remove(keys.size() - 1);
        keys.addAll(backward.keysFrom(best.key));
        trace.tell(forward.graph, keys);
        return Outcome.solved(Cursor.stepsThrough(keys, run), true);
    }

    /** The cheapest state that both sides have reached. */
    private static final class Meeting {
        long cost = Long.MAX_VALUE;
        long @Nullable [] key;
    }

    private static final class Side {
        final SearchGraph graph;
        final Frontier frontier;

        Side(Reversible space, Budget budget, TwoSidedTrace trace) {
            graph = new SearchGraph(space, budget, trace.watcher());
            frontier = new Frontier(budget);
        }

        /** Expands the nodes of the least cost, stopping early only for a meeting that nothing can beat. */
        void expandLayer(Side other, Meeting best, long leastUnseen) {
            long layer = frontier.lowestPriority();
            while (!frontier.isEmpty() && frontier.lowestPriority() == layer && best.cost > leastUnseen) {
                int node = frontier.pop();
                if (graph.close(node)) {
                    expand(node, other, best);
                }
            }
        }

        private void expand(int node, Side other, Meeting best) {
            graph.visit(node);
            int successors = graph.expand();
            for (int i = 0; i < successors; i++) {
                int child = graph.child(i);
                int cost = graph.costThrough(graph.cost(node), i);
                if (cost < graph.cost(child)) {
                    graph.link(child, node, cost);
                    frontier.push(child, cost);
                    int twin = other.graph.find(graph.key(i));
                    if (twin != StateTable.ABSENT && (long) cost + other.graph.cost(twin) < best.cost) {
                        best.cost = (long) cost + other.graph.cost(twin);
                        best.key = graph.key(i).clone();
                    }
                }
            }
        }

        List<long[]> keysFrom(long[] key) {
            return graph.keysFrom(graph.find(key));
        }
    }
}
