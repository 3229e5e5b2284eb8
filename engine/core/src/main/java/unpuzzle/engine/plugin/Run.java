package unpuzzle.engine.plugin;

import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.ObjIntConsumer;
import java.util.random.RandomGenerator;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.placement.Landscape;
import unpuzzle.engine.placement.Walk;
import unpuzzle.engine.search.SearchContext;

/** The context of one search: the algorithm's options, views of the problem, budget and threads. */
public sealed interface Run permits SearchContext {
    /** The values of the algorithm's options. */
    Options options();

    /** Whether the problem offers this view. Use it for views that the algorithm can use but does not need. */
    boolean offers(Class<?> type);

    /** Opens a new view of the problem, in its start state. */
    <V> V view(Class<V> type);

    /** The random number generator. Use no other, so that the same seed repeats the search. */
    RandomGenerator random();

    /** The budget to which the search reports its nodes and memory. */
    Budget budget();

    /** The nodes generated so far for this instance. Those of a parallel task may be missing until it has ended. */
    long generated();

    /** The most threads that {@link #inParallel} may use. */
    int threads();

    /**
     * For a local search: the object through which it moves on the problem's {@link Landscape}. Every call returns the
     * same one.
     */
    Walk walk();

    /**
     * Runs the tasks numbered from 0 to {@code tasks - 1}, and returns when all have ended. They are started in order,
     * on the calling thread and on any cores that the user allows and other searches leave idle. Each task must use the
     * budget that it is given. If one throws, the others are stopped and this method throws the same exception.
     */
    void inParallel(int tasks, ObjIntConsumer<Budget> task);

    /**
     * For a {@link Splittable} algorithm: searches its tree within a bound. The engine splits the tree into tasks where
     * that pays, and skips those that a checkpoint holds. Call this from the search's own thread, once for each round.
     *
     * @param tree the calling thread's tree, from {@link Splittable#tree}
     * @return the solution that one thread would find first, or else the least of the subtrees' next bounds
     */
    Findings searchTree(SearchTree tree, long bound);

    /**
     * Like {@link #searchTree}, to count solutions in no particular order. So do not call it if {@link Tally#wantsEach}
     * is true.
     *
     * @param counted receives each subtree's count exactly once, and at a limit also what unfinished subtrees have
     *     counted. The calls never overlap
     */
    void countTree(SearchTree tree, LongConsumer counted);

    /**
     * Marks the start of an iteration of iterative deepening. Its bound and node count appear in progress reports and
     * in the result.
     */
    void beginRound(long bound);

    /** The trace to which the search reports each state. While it is on, {@link #threads} is 1. */
    Trace trace();

    /**
     * Verifies a solution, and records it as the best so far (the incumbent) unless that costs less. If the search ends
     * without returning a better one, as at a limit, the incumbent is reported.
     */
    void keep(List<String> steps);

    /**
     * Like {@link #keep(List)}, but the solution may be marked as optimal. Any thread may call it, so a task can record
     * a proved solution while other tasks are still running.
     */
    void keep(List<String> steps, boolean optimal);

    /**
     * Whether an anytime search should go on improving its solution. This is true if the user has given time for that,
     * or has set a time limit and wants all of it used.
     */
    boolean wantsBetter();

    /** The steps of the best solution so far. It may come from an earlier attempt, or from {@link #attempt}. */
    Optional<List<String>> best();

    /** The cost of {@link #best}, or {@code Long.MAX_VALUE} if there is none. Only cheaper solutions are of use. */
    long bestCost();

    /** The greatest lower bound on the cost that has been proved so far. */
    long lowerBound();

    /**
     * Records the proof that no solution costs less than this. If that shows the best solution to be optimal, the
     * search ends here, as at a limit. So an optimal search that reports its bounds never looks past a known solution.
     */
    void raiseLowerBound(long cost);

    /**
     * Runs another installed algorithm on this problem, as {@code auto} does. It shares this search's limits, best
     * solution and lower bound, and its solutions are kept. Its own node limit, or a lack of memory, ends only that
     * algorithm. Call this from the search's own thread.
     *
     * @return the best solution if that is now proved optimal, and otherwise the algorithm's outcome. It gave up if it
     *     does not fit
     */
    Outcome attempt(Attempt attempt);

    /** The nodes that may still be generated, or {@code Long.MAX_VALUE} if no limit on nodes will end this search. */
    long nodesLeft();

    /**
     * Whether there are several threads, and the search may expand nodes in another order than one thread would in
     * order to use them. It is false in a trace, and if the user wants the textbook's counts.
     */
    boolean mayReorder();
}
