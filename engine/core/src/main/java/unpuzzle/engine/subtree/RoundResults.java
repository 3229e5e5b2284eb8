package unpuzzle.engine.subtree;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.limits.Meter;
import unpuzzle.engine.limits.TreeProgress;
import unpuzzle.engine.plugin.Findings;
import unpuzzle.engine.plugin.Outcome;

/** Combines the results of one round's tasks, and stores them. Each task counts once. Thread-safe. */
final class RoundResults {
    /**
     * Where the results go.
     *
     * @param solution verifies a solution and keeps it, since a limit may end the round before it is complete
     */
    record Receivers(Consumer<Outcome> solution, LongConsumer counted, BiConsumer<Task, TaskResult> store) {}

    /** The time left is not predicted from less than this. */
    private static final long MIN_NANOS_TO_PREDICT = 1_000_000_000;

    private final List<Partition.Subtree> parts;
    private final long bound;
    private final Meter meter;
    private final Receivers receivers;
    private final long began;
    private final BitSet finished = new BitSet();
    private int firstUnfinished;

    /** The number of the first task that has found a solution, or else the number of tasks. */
    private volatile int firstSolved;

    private @Nullable Findings solution;
    private long nextBound = Long.MAX_VALUE;
    private long nanos;
    private double shareDone;
    private double shareStored;

    /** Begins with the results that earlier runs have stored. */
    RoundResults(List<Partition.Subtree> parts, long bound, Meter meter, Receivers receivers) {
        this.parts = parts;
        this.bound = bound;
        this.meter = meter;
        this.receivers = receivers;
        firstSolved = parts.size();
        for (int number = 0; number < parts.size(); number++) {
            TaskResult stored = parts.get(number).storedResult();
            if (stored != null) {
                meter.addFromElsewhere(stored.expanded(), stored.generated());
                combine(number, stored);
            }
        }
        shareStored = shareDone;
        began = meter.timer().now();
        showProgress();
    }

    Task task(int number) {
        return new Task(number, bound, parts.get(number).path());
    }

    boolean hasTask(Task task) {
        return task.number() >= 0 && task.number() < parts.size() && task.equals(task(task.number()));
    }

    /** The numbers of the tasks that the round still needs. */
    synchronized int[] unfinished() {
        return IntStream.range(firstUnfinished, firstSolved)
                .filter(number -> !finished.get(number))
                .toArray();
    }

    /** Whether no earlier task has a solution. One thread would never get to a task after that. */
    boolean needs(int number) {
        return number < firstSolved;
    }

    synchronized boolean isComplete() {
        return firstUnfinished >= firstSolved;
    }

    /** Returns false, and does nothing, if this task has a result already. */
    synchronized boolean add(Task task, TaskResult result) {
        if (finished.get(task.number())) {
            return false;
        }
        // The earliest solution is verified before it is stored. A later one is verified if a resumed search needs it.
        combine(task.number(), result);
        receivers.store().accept(task, result);
        showProgress();
        return true;
    }

    synchronized void addCountedInPart(long count) {
        receivers.counted().accept(count);
    }

    private void combine(int number, TaskResult result) {
        Optional<Outcome> found = result.findings().solution();
        if (found.isPresent() && number < firstSolved) {
            receivers.solution().accept(found.get());
            solution = result.findings();
            firstSolved = number;
        }
        finished.set(number);
        firstUnfinished = finished.nextClearBit(firstUnfinished);
        nextBound = Math.min(nextBound, result.findings().nextBound());
        nanos += result.nanos();
        shareDone += parts.get(number).share();
        receivers.counted().accept(result.count());
    }

    private void showProgress() {
        long elapsed = meter.timer().now() - began;
        double gained = shareDone - shareStored;
        double share = Math.min(1, shareDone);
        meter.setTreeProgress(new TreeProgress(
                share,
                elapsed < MIN_NANOS_TO_PREDICT || gained <= 0
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(elapsed / 1e9 * (1 - share) / gained)));
    }

    /** The result of the complete round, which has taken these nodes. Its count has been passed on already. */
    synchronized TaskResult whole(long expanded, long generated) {
        if (!isComplete()) {
            throw new IllegalStateException("a task of the round has no result");
        }
        return new TaskResult(solution != null ? solution : Findings.cutOff(nextBound), 0, expanded, generated, nanos);
    }
}
