package unpuzzle.engine.subtree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.SearchTree;

/**
 * A tree split into disjoint subtrees that together cover it.
 *
 * <p>Subtrees of one depth differ in size by factors of thousands, so the largest is always split next. Their sizes are
 * predicted from the round before, as in AIDA* (Reinefeld and Schnecke, 1994). Where that round tells nothing, the
 * branches of a node get equal shares.
 *
 * <p>The partition is always made from the tree itself, and a stored result is used only if its path is one of the
 * parts. So a checkpoint can be resumed with any number of tasks, and no solution is counted twice.
 */
final class Partition {
    /** Every task repeats the moves of its path, so a long chain of single branches is not followed to its end. */
    private static final int MAX_DEPTH = 100;

    /** A node of the split tree. Those without children are the parts. */
    static final class Subtree {
        private final @Nullable Subtree parent;
        private final String branch;
        private final int depth;
        private final @Nullable FinishedSubtrees finished;
        private final @Nullable FinishedSubtrees previous;
        private List<Subtree> children = List.of();
        private double share = 1;

        private Subtree(
                @Nullable Subtree parent,
                String branch,
                @Nullable FinishedSubtrees finished,
                @Nullable FinishedSubtrees previous) {
            this.parent = parent;
            this.branch = branch;
            this.depth = parent == null ? 0 : parent.depth + 1;
            this.finished = finished;
            this.previous = previous;
        }

        List<String> path() {
            String[] path = new String[depth];
            for (Subtree node = this; node.parent != null; node = node.parent) {
                path[node.depth - 1] = node.branch;
            }
            return List.of(path);
        }

        /** Its predicted share of the round's nodes. */
        double share() {
            return share;
        }

        /** Its result from an earlier run, if it has one. */
        @Nullable
        TaskResult storedResult() {
            return finished == null ? null : finished.result();
        }

        private Subtree child(String name) {
            return new Subtree(
                    this,
                    name,
                    finished == null ? null : finished.child(name),
                    previous == null ? null : previous.child(name));
        }

        /** One more than the nodes that it had in the round before, so that no share is 0. */
        private double weight() {
            return previous == null ? 1 : previous.generated() + 1.0;
        }
    }

    private final SearchTree tree;
    private final long bound;
    private final Budget budget;
    private final PriorityQueue<Subtree> largestFirst =
            new PriorityQueue<>((one, other) -> Double.compare(other.share, one.share));
    private final List<Subtree> parts = new ArrayList<>();

    /** Millions of paths are made of a few names, which are kept only once. */
    private final Map<String, String> names = new HashMap<>();

    private Partition(SearchTree tree, long bound, Budget budget) {
        this.tree = tree;
        this.bound = bound;
        this.budget = budget;
    }

    /**
     * Returns the parts in depth-first order. Apart from those that are finished, there are up to about as many as
     * wanted.
     */
    static List<Subtree> of(
            SearchTree tree,
            long bound,
            Budget budget,
            int wanted,
            FinishedSubtrees finished,
            FinishedSubtrees previous) {
        Partition partition = new Partition(tree, bound, budget);
        Subtree root = new Subtree(null, "", finished, previous);
        partition.place(root);
        PriorityQueue<Subtree> open = partition.largestFirst;
        for (int added = 1; added < wanted && !open.isEmpty() && open.element().share * wanted > 1; ) {
            added += Math.max(1, partition.split(open.remove()) - 1);
        }
        partition.collect(root);
        return partition.parts;
    }

    /** A subtree that is finished in part must be split, whatever its size, or that work would be lost. */
    private void place(Subtree subtree) {
        if (subtree.storedResult() != null || subtree.depth == MAX_DEPTH) {
            return;
        }
        if (subtree.finished != null && subtree.finished.hasChildren()) {
            split(subtree);
        } else {
            largestFirst.add(subtree);
        }
    }

    /** Returns the number of children. */
    private int split(Subtree subtree) {
        List<String> branches = tree.branches(subtree.path(), bound);
        if (branches.isEmpty()) {
            return 0;
        }
        if (new HashSet<>(branches).size() < branches.size()) {
            throw new IllegalStateException("two branches of a search tree have the same name: " + branches);
        }
        budget.spend(1, branches.size());
        subtree.children = new ArrayList<>(branches.size());
        double weights = 0;
        for (String branch : branches) {
            names.putIfAbsent(branch, branch);
            Subtree child = subtree.child(names.getOrDefault(branch, branch));
            subtree.children.add(child);
            weights += child.weight();
        }
        for (Subtree child : subtree.children) {
            child.share = subtree.share * child.weight() / weights;
            place(child);
        }
        return branches.size();
    }

    private void collect(Subtree subtree) {
        if (subtree.children.isEmpty()) {
            parts.add(subtree);
        }
        for (Subtree child : subtree.children) {
            collect(child);
        }
    }
}
