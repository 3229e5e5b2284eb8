package unpuzzle.algorithms.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import unpuzzle.algorithms.storage.Frontier;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.Run;

/** Every state that the start reaches, in a table of keys, layer by layer. */
final class StateMap {
    private final Run run;
    private final Packed space;
    private final SearchGraph graph;
    private final BitSet goals = new BitSet();
    private int layerStart;
    private int depth;
    private long edges;

    StateMap(Run run) {
        this.run = run;
        space = run.view(Packed.class);
        graph = new SearchGraph(space, run.budget(), null);
        graph.addStart();
    }

    int size() {
        return graph.size();
    }

    /** The nodes from here to the last are the newest layer. */
    int layerStart() {
        return layerStart;
    }

    int depth() {
        return depth;
    }

    /** Adds the next layer, and says whether it has any state. It stops halfway once it holds more than so many. */
    boolean grow(long mostStates) {
        int end = graph.size();
        for (int node = layerStart; node < end && graph.size() <= mostStates; node++) {
            graph.visit(node);
            if (space.isGoal()) {
                goals.set(node);
            }
            int successors = graph.expandAll();
            edges += successors;
            for (int i = 0; i < successors; i++) {
                graph.addIfNew(i, node);
            }
        }
        if (graph.size() == end) {
            return false;
        }
        layerStart = end;
        depth++;
        return true;
    }

    List<long[]> keysTo(int node) {
        return graph.keysTo(node);
    }

    /**
     * Each node's optimal cost, or {@link SearchGraph#UNREACHED}, once the map is whole. Moves may be one-way, so it
     * lists the moves into each state, and searches along those from the goals.
     */
    int[] costsToGoals() {
        if (edges > Integer.MAX_VALUE - 16) {
            throw run.budget().giveUp("there are too many moves to list");
        }
        boolean unitCosts = space.hasUnitCosts();
        run.budget().reserve(Integer.BYTES * (2L * size() + (unitCosts ? 2 : 3) * edges));
        int[] firstInto = new int[size()];
        int[] nextInto = new int[(int) edges + 1];
        int[] sources = new int[nextInto.length];
        int[] prices = new int[unitCosts ? 0 : nextInto.length];
        for (int node = 0, edge = 1; node < size(); node++) {
            graph.visit(node);
            for (int i = 0, successors = graph.expandAll(); i < successors; i++, edge++) {
                int child = graph.child(i);
                nextInto[edge] = firstInto[child];
                firstInto[child] = edge;
                sources[edge] = node;
                if (!unitCosts) {
                    prices[edge] = space.cost(graph.move(i));
                }
            }
        }
        int[] costs = new int[size()];
        Arrays.fill(costs, SearchGraph.UNREACHED);
        Frontier frontier = new Frontier(run.budget());
        goals.stream().forEach(goal -> {
            costs[goal] = 0;
            frontier.push(goal, 0);
        });
        while (!frontier.isEmpty()) {
            long cost = frontier.lowestPriority();
            int node = frontier.pop();
            run.budget().spend(1, 0);
            for (int edge = cost == costs[node] ? firstInto[node] : 0; edge != 0; edge = nextInto[edge]) {
                int through = graph.checkedCost(cost + (unitCosts ? 1 : prices[edge]));
                if (through < costs[sources[edge]]) {
                    costs[sources[edge]] = through;
                    frontier.push(sources[edge], through);
                }
            }
        }
        return costs;
    }
}
