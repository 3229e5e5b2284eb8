package unpuzzle.algorithms.graph;

import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.algorithms.Weight;
import unpuzzle.algorithms.storage.Frontier;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.Counter;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.Tally;

/**
 * A*: always expands the node with the least f = g + h. A cheaper path to a closed node opens it again, so the answer
 * is optimal with any admissible heuristic, consistent or not.
 */
public final class AStar extends NamedAlgorithm implements Counter {
    private enum Duplicates {
        MERGE,
        KEEP
    }

    private static final Option<Duplicates> DUPLICATES = Option.choice(
                    "duplicates",
                    "With keep, a state reached again is a new node: the textbook's tree search",
                    Duplicates.class)
            .withDefault("merge");

    public AStar() {
        super(
                "astar",
                "A*: least cost, guided by the puzzle's heuristic",
                """
                Expands the state with the least cost so far plus estimate, and remembers every state.
                Optimal with any admissible heuristic, consistent or not, at a weight of at most 1.""",
                Packed.class,
                Weight.OPTION,
                DUPLICATES);
    }

    @Override
    public int preference() {
        return 20;
    }

    @Override
    public Outcome solve(Run run) {
        double weight = run.options().get(Weight.OPTION);
        boolean treeSearch = run.options().get(DUPLICATES) == Duplicates.KEEP;
        Packed space = run.view(Packed.class);
        SearchGraph graph = new SearchGraph(space, run.budget(), GraphTrace.informed(run));
        Frontier frontier = new Frontier(run.budget());
        frontier.push(graph.addStart(), 0);
        while (!frontier.isEmpty()) {
            int node = frontier.pop();
            if (!graph.close(node)) {
                continue;
            }
            graph.visit(node);
            if (space.isGoal()) {
                return Outcome.solved(graph.stepsTo(node, run), Weight.keepsOptimal(weight, space));
            }
            pushSuccessors(node, graph, frontier, space, weight, treeSearch);
        }
        return Outcome.unsolvable(EXHAUSTED);
    }

    @Override
    public void count(Run run, Tally tally) {
        OptimalPaths.count(run, tally, true);
    }

    /** Each successor that this node is a cheaper way to. */
    private static void pushSuccessors(
            int node, SearchGraph graph, Frontier frontier, Packed space, double weight, boolean treeSearch) {
        int costSoFar = graph.cost(node);
        int successors = treeSearch ? graph.expandAll() : graph.expand();
        for (int i = 0; i < successors; i++) {
            int child = treeSearch ? graph.duplicateChild(i) : graph.child(i);
            int g = graph.costThrough(costSoFar, i);
            if (g < graph.cost(child)) {
                graph.link(child, node, g);
                int h = Weight.scale(weight, space.estimateAfter(graph.move(i)));
                frontier.push(child, priority(g, h));
            }
        }
    }

    /** Least f first, and among equals the least h, which is nearest to a goal. */
    private static long priority(long g, long h) {
        return (g + h) << 31 | h;
    }
}
