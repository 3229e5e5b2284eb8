package unpuzzle.engine.subtree;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import unpuzzle.engine.limits.LimitReached;
import unpuzzle.engine.limits.Meter;
import unpuzzle.engine.plugin.Findings;
import unpuzzle.engine.plugin.SearchTree;
import unpuzzle.engine.records.CountRecorder;
import unpuzzle.engine.text.InputException;

/** Searches subtrees, and measures each. Thread-safe: every thread gets a tree of its own. */
public final class TaskRunner {
    private final Supplier<SearchTree> openTree;
    private final CountRecorder.Verifier verifier;

    /** Each thread makes its own tree, so that its memory stays in the cache of one core. */
    private final Map<Thread, SearchTree> trees = new ConcurrentHashMap<>();

    /** The tree is that of the calling thread. */
    public TaskRunner(SearchTree tree, Supplier<SearchTree> openTree, CountRecorder.Verifier verifier) {
        this.openTree = openTree;
        this.verifier = verifier;
        trees.put(Thread.currentThread(), tree);
    }

    /** The calling thread's tree. */
    SearchTree tree() {
        SearchTree tree = trees.get(Thread.currentThread());
        if (tree == null) {
            trees.keySet().removeIf(thread -> !thread.isAlive());
            tree = openTree.get();
            trees.put(Thread.currentThread(), tree);
        }
        return tree;
    }

    /** @param countedInPart receives what has been counted if a limit ends the task */
    TaskResult run(Task task, Meter meter, LongConsumer countedInPart) {
        SearchTree tree = tree();
        CountRecorder tally = new CountRecorder(meter, Long.MAX_VALUE, verifier, null);
        long expanded = meter.expandedEver();
        long generated = meter.generatedEver();
        long began = meter.timer().now();
        Findings findings;
        try {
            findings = requireNonNull(tree.search(task.path(), task.bound(), meter, tally), "search() returned null");
            if (findings.solution().isEmpty()) {
                // A tree that caught the error of a limit has searched only in part, so its result must not be stored.
                meter.requireNotStopped();
            }
        } catch (LimitReached limit) {
            countedInPart.accept(tally.total().longValueExact());
            throw limit;
        }
        if (findings.nextBound() <= task.bound() && findings.nextBound() != Long.MAX_VALUE) {
            throw new IllegalStateException("the next bound must be above " + task.bound());
        }
        return new TaskResult(
                findings,
                tally.total().longValueExact(),
                meter.expandedEver() - expanded,
                meter.generatedEver() - generated,
                meter.timer().now() - began);
    }

    /** Runs a task that another machine has sent, and returns the line to send back. */
    public String run(String line, TaskLines lines, Meter meter) {
        Task task = lines.readTask(line)
                .orElseThrow(() -> new InputException("the task belongs to another search, or is damaged"));
        return lines.write(task, run(task, meter, inPart -> {}));
    }
}
