package unpuzzle.engine.plugin;

import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/**
 * Other machines that run the tasks of a long search. A task and its result are each one line of text. A machine turns
 * one into the other with {@code LongSearch.runTasks}, on a solver with the same plugins, options and instance.
 */
public interface Cluster {
    /** The number of tasks that can run at once. It decides how many tasks are made. */
    int cores();

    /**
     * Starts the tasks, roughly in order, and returns at once. The engine cancels the future when it needs no more
     * results. If the future fails, so does the search.
     *
     * @param onResult receives the results in any order and on any thread, before the future is done. A result that
     *     arrives twice counts once
     */
    Future<?> submit(List<String> tasks, Consumer<String> onResult);
}
