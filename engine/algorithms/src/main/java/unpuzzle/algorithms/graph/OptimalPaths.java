package unpuzzle.algorithms.graph;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import unpuzzle.algorithms.storage.Frontier;
import unpuzzle.algorithms.storage.StateTable;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.Tally;

/**
 * Counts and lists all the paths of least cost. A* first goes on until every node with f up to that cost is expanded,
 * which gives each state on such a path its true g. The moves that raise g by just their cost then form a graph with no
 * cycle, in which the paths from a node are the sum of those from its successors.
 */
final class OptimalPaths {
    private static final BigInteger UNDER_WAY = BigInteger.valueOf(-1);
    private static final int BYTES_A_COUNT = 80;

    private final Run run;
    private final Packed space;
    private final SearchGraph graph;
    private int leastCost = SearchGraph.UNREACHED - 1;
    private @Nullable BigInteger[] paths = new BigInteger[0];

    private OptimalPaths(Run run) {
        this.run = run;
        space = run.view(Packed.class);
        graph = new SearchGraph(space, run.budget(), null);
    }

    /** An estimate that is not admissible is left unused. */
    static void count(Run run, Tally tally, boolean informed) {
        OptimalPaths search = new OptimalPaths(run);
        if (search.settleCosts(informed && search.space.isAdmissible())) {
            tally.foundPaths(search.countFromStart(), search.new Listing());
        }
    }

    private boolean settleCosts(boolean informed) {
        Frontier frontier = new Frontier(run.budget());
        frontier.push(graph.addStart(), 0);
        boolean solved = false;
        while (!frontier.isEmpty() && frontier.lowestPriority() <= leastCost) {
            int node = frontier.pop();
            if (!graph.close(node)) {
                continue;
            }
            graph.visit(node);
            if (space.isGoal()) {
                leastCost = Math.min(leastCost, graph.cost(node));
                solved = true;
                continue;
            }
            int successors = graph.expand();
            for (int i = 0; i < successors; i++) {
                int g = graph.costThrough(graph.cost(node), i);
                long f = g + (informed ? (long) space.estimateAfter(graph.move(i)) : 0);
                if (f > leastCost) {
                    continue;
                }
                int child = graph.child(i);
                if (g < graph.cost(child)) {
                    graph.link(child, node, g);
                    frontier.push(child, f);
                }
            }
        }
        return solved;
    }

    /** Depth-first, with a stack of its own. Each entry is a node and then its successors. */
    private BigInteger countFromStart() {
        run.budget().reserve((long) Long.BYTES * graph.size());
        paths = new BigInteger[graph.size()];
        BitSet onCycle = new BitSet();
        Deque<int[]> stack = new ArrayDeque<>();
        open(0, stack);
        while (!stack.isEmpty()) {
            int[] top = stack.element();
            int next = 1;
            while (next < top.length && paths[top[next]] != null) {
                next++;
            }
            if (next < top.length) {
                open(top[next], stack);
                continue;
            }
            BigInteger sum = BigInteger.ZERO;
            for (int i = 1; i < top.length; i++) {
                BigInteger below = requireNonNull(paths[top[i]]);
                if (below.signum() < 0) {
                    onCycle.set(top[i]);
                } else {
                    sum = sum.add(below);
                }
            }
            if (sum.signum() > 0) {
                if (onCycle.get(top[0])) {
                    throw run.budget()
                            .giveUp("steps that cost nothing form a cycle, so the optimal solutions are endless");
                }
                run.budget().reserve(BYTES_A_COUNT);
            }
            paths[stack.pop()[0]] = sum;
        }
        return requireNonNull(paths[0]);
    }

    private void open(int node, Deque<int[]> stack) {
        graph.visit(node);
        if (space.isGoal() || !graph.isClosed(node)) {
            paths[node] = space.isGoal() && graph.cost(node) == leastCost ? BigInteger.ONE : BigInteger.ZERO;
            return;
        }
        int successors = graph.expandAll();
        int[] entry = new int[successors + 1];
        int length = 0;
        entry[length++] = node;
        for (int i = 0; i < successors; i++) {
            int child = graph.find(graph.key(i));
            if (isOnTheWay(node, child, space.cost(graph.move(i)))) {
                entry[length++] = child;
            }
        }
        paths[node] = UNDER_WAY;
        stack.push(Arrays.copyOf(entry, length));
    }

    private boolean isOnTheWay(int node, int child, int cost) {
        return child != StateTable.ABSENT
                && graph.cost(child) == (long) graph.cost(node) + cost
                && graph.cost(child) <= leastCost;
    }

    /** Walks a view from the true start, so that the steps keep the user's labels. It never meets a dead end. */
    private final class Listing implements Iterator<List<String>> {
        /** A state on the path: the moves still to try from it, and the one that was made. */
        private static final class Fork {
            final Deque<int[]> movesAndChildren = new ArrayDeque<>();
            int move;
            int token;
        }

        private final Packed walker = run.view(Packed.class);
        private final Deque<Fork> forks = new ArrayDeque<>();
        private final List<String> steps = new ArrayList<>();
        private boolean begun;

        @Override
        public boolean hasNext() {
            return !begun || forks.stream().anyMatch(fork -> !fork.movesAndChildren.isEmpty());
        }

        @Override
        public List<String> next() {
            int node = begun ? takeNextBranch() : 0;
            begun = true;
            while (!walker.isGoal()) {
                forks.push(forkAt(node));
                node = descend(forks.element());
            }
            return List.copyOf(steps);
        }

        private int takeNextBranch() {
            for (; ; forks.pop()) {
                Fork fork = forks.element();
                walker.undo(fork.move, fork.token);
                steps.remove(steps.size() - 1);
                if (!fork.movesAndChildren.isEmpty()) {
                    return descend(fork);
                }
            }
        }

        private int descend(Fork fork) {
            int[] branch = fork.movesAndChildren.remove();
            fork.move = branch[0];
            steps.add(walker.step(fork.move));
            fork.token = walker.apply(fork.move);
            return branch[1];
        }

        private Fork forkAt(int node) {
            Fork fork = new Fork();
            int[] moves = new int[walker.maxMoves()];
            long[] key = new long[walker.words()];
            for (int i = 0, count = walker.moves(moves); i < count; i++) {
                walker.pack(key);
                walker.packAfter(moves[i], key);
                int child = graph.find(key);
                if (isOnTheWay(node, child, walker.cost(moves[i]))
                        && requireNonNull(paths[child]).signum() > 0) {
                    fork.movesAndChildren.add(new int[] {moves[i], child});
                }
            }
            return fork;
        }
    }
}
