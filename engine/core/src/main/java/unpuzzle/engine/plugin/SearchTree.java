package unpuzzle.engine.plugin;

import java.util.List;

/**
 * The search tree of a {@link Splittable} algorithm, for one thread at a time.
 *
 * <p>A subtree is known by its path: the names of the branches from the root down to it. For the same instance, options
 * and bound, a path must stand for the same part of the search in every process. So name a branch by the choice that it
 * makes, such as a move, and not by its position in a list. The bound means whatever the algorithm wants, and is
 * {@code Long.MAX_VALUE} in a count.
 */
public interface SearchTree {
    /**
     * Splits a subtree, and returns the names of the parts in the order in which one thread would search them. The
     * names must differ, and the parts must hold each of the subtree's solutions exactly once. If the list is empty,
     * the subtree is searched whole. The engine counts the nodes of the splits that it uses.
     */
    List<String> branches(List<String> path, long bound);

    /**
     * Searches a subtree, and reports its nodes to this budget. To solve, it returns the first solution, whole from the
     * start. To count, it reports all solutions to this tally.
     */
    Findings search(List<String> path, long bound, Budget budget, Tally tally);
}
