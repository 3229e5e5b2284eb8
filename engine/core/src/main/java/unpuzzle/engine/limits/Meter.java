package unpuzzle.engine.limits;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.table.Abstraction;
import unpuzzle.engine.table.DistanceTable;

/**
 * The {@link Budget} of one instance, over all the attempts that {@code auto} makes on it. It leaves the accounting to
 * one class for each resource, and itself only decides when the search must stop.
 *
 * <p>Each thread of a {@link TaskGroup} has a meter of its own, so that threads count nodes without a lock. Such a
 * meter shares everything else with the search's main meter, and adds its counts to that one at each check.
 */
public final class Meter extends NodeCounter implements Budget {
    private final Limits limits;
    private final SearchTimer timer;
    private final TableSource tables;
    private final MemoryAccount memory;
    private final ProgressThrottle progress;
    private final CorePool cores;
    private final AttemptLimits attempt;

    /** The search's main meter, which may be this one. Its lock guards the totals and the fields that change. */
    private final Meter main;

    /** The group whose thread this meter counts for, or null in the main meter. */
    private final @Nullable TaskGroup group;

    private @Nullable String limitReached;
    private boolean mustStop;
    private volatile @Nullable BuildProgress buildProgress;
    private volatile @Nullable TreeProgress treeProgress;

    /** @param alone whether no other search runs beside this one, so that running out of memory is final */
    Meter(Limits limits, TimeAllowance time, MemoryPool pool, CorePool cores, TableSource tables, boolean alone) {
        this.limits = limits;
        this.timer = new SearchTimer(limits.clock(), time);
        this.tables = tables;
        this.memory = new MemoryAccount(pool, tables, alone);
        this.progress = new ProgressThrottle(time.spentNanos());
        this.cores = cores;
        this.attempt = new AttemptLimits(limits.improveTime(), timer);
        this.main = this;
        this.group = null;
    }

    Meter(Meter main, TaskGroup group) {
        this.limits = main.limits;
        this.timer = main.timer;
        this.tables = main.tables;
        this.memory = main.memory;
        this.progress = main.progress;
        this.cores = main.cores;
        this.attempt = main.attempt;
        this.main = main;
        this.group = group;
        restartCounting(timer.now());
    }

    /** Begins an attempt, which may generate {@code nodeLimit} nodes on top of those of earlier attempts. */
    public void beginAttempt(long nodeLimit, Runnable progressReporter) {
        long now = timer.now();
        timer.startOnce(now);
        progress.reportTo(progressReporter);
        restartCounting(now);
        attempt.begin(nodeLimit, generated());
        limitReached = null;
    }

    /** What an inner attempt changes in the attempt that runs it. */
    public static final class Outer {
        private final AttemptLimits.Inner inner;
        private final long reservedBytes;

        private Outer(AttemptLimits.Inner inner, long reservedBytes) {
            this.inner = inner;
            this.reservedBytes = reservedBytes;
        }
    }

    /** Begins an attempt inside the current one, whose limits still apply. */
    public Outer beginInnerAttempt(long nodeLimit) {
        Outer outer = new Outer(attempt.inner, memory.reserved());
        attempt.beginInner(nodeLimit, generated());
        clearRounds();
        checkWithin(0);
        return outer;
    }

    /** Releases the inner attempt's memory. It throws if the outer attempt has reached a limit too. */
    public void endInnerAttempt(Outer outer) {
        memory.release(Math.max(0, memory.reserved() - outer.reservedBytes));
        attempt.inner = outer.inner;
        buildProgress = null;
        clearRounds();
        if (mustStop) {
            throw stop(requireNonNullElse(limitReached, memory.limitMessage()), true);
        }
        limitReached = null;
        check();
    }

    /** The nodes until a limit ends the current attempt, or {@code Long.MAX_VALUE} if none will. */
    public long nodesLeft() {
        long left = Math.min(limits.nodes() - generated(), attempt.nodesToPlanFor(generated()));
        return left > Long.MAX_VALUE / 2 ? Long.MAX_VALUE : Math.max(0, left);
    }

    /** Ends an attempt, and releases its memory. */
    public void endAttempt() {
        timer.update(timer.now());
        // Verifying a long answer takes time too, but the limit does not cover that.
        timer.stopWatching();
        memory.releaseAll();
        buildProgress = null;
    }

    @Override
    public void check() {
        long now = timer.now();
        adaptCheckInterval(now);
        if (group != null) {
            flushTo(main);
            checkWithin(Long.MAX_VALUE);
            if (group.hasFailed()) {
                throw new LimitReached("another thread has stopped");
            }
        }
        main.enforceLimits(now);
    }

    /** Even the main meter needs the lock, because views that helper threads open call its {@link #check} too. */
    private synchronized void enforceLimits(long now) {
        timer.update(now);
        if (Thread.currentThread().isInterrupted()) {
            throw stop("interrupted", true);
        }
        String timeUp = timer.exceededLimit();
        if (timeUp != null) {
            throw stop(timeUp, true);
        }
        long nodesLeft = limits.nodes() - generated();
        if (generated() > limits.nodes()) {
            throw stop("the node limit of " + limits.nodes() + " was reached", true);
        }
        String attemptIsOver = attempt.exceededLimit(generated());
        if (attemptIsOver != null) {
            throw stop(attemptIsOver, false);
        }
        // The next check is never later than a node limit, so where a search stops does not depend on the clock.
        checkWithin(Math.min(nodesLeft, attempt.nodesLeft(generated())));
        progress.reportIfDue(timer.spentNanos());
    }

    private synchronized LimitReached stop(String reason, boolean endsAllAttempts) {
        limitReached = reason;
        mustStop |= endsAllAttempts;
        checkWithin(0);
        return new LimitReached(reason);
    }

    @Override
    public Error giveUp(String reason) {
        return main.stop(reason, false);
    }

    @Override
    public void reserve(long bytes) {
        if (!memory.tryReserve(bytes)) {
            throw main.stop(memory.limitMessage(), memory.shouldRetryAlone());
        }
    }

    @Override
    public void release(long bytes) {
        memory.release(bytes);
    }

    @Override
    public DistanceTable table(String name, Supplier<? extends Abstraction> abstraction) {
        DistanceTable table = tables.get(name, abstraction, main);
        memory.use(table);
        return table;
    }

    @Override
    public boolean hasTable(String name, Supplier<? extends Abstraction> abstraction) {
        return tables.has(name, abstraction);
    }

    @Override
    public long freeMemory() {
        return memory.free();
    }

    @Override
    public <T> T shared(Class<T> type, Supplier<? extends T> factory) {
        return tables.shared(type, factory);
    }

    /** Records that the Java heap ran out before the memory limit was reached, and returns the reason to show. */
    public String heapExhausted() {
        memory.noteHeapExhausted();
        mustStop |= memory.shouldRetryAlone();
        return "the Java heap ran out of memory; -Xmx raises its size";
    }

    /** The reason why this attempt was stopped, if it was. */
    public Optional<String> limitReached() {
        return Optional.ofNullable(limitReached);
    }

    /** Throws if a limit or another thread has stopped the search, in case a plugin has caught the first error. */
    public void requireNotStopped() {
        synchronized (main) {
            if (main.limitReached != null || (group != null && group.hasFailed())) {
                throw new LimitReached(requireNonNullElse(main.limitReached, "another thread has stopped"));
            }
        }
    }

    /** Whether the limit that was reached applies to the whole instance, so that no other attempt should follow. */
    public boolean mustStop() {
        return mustStop;
    }

    /** The time that counts towards the time limit, as of the latest check or the end of the attempt. */
    public long spentNanos() {
        return timer.spentNanos();
    }

    public Statistics statistics() {
        return statistics(spentNanos() / 1e9, memory.peak());
    }

    public Limits limits() {
        return limits;
    }

    public AttemptLimits attempt() {
        return attempt;
    }

    public MemoryAccount memory() {
        return memory;
    }

    /** Shows a table's build in progress reports; null when it has ended. */
    public void setBuildProgress(@Nullable BuildProgress build) {
        buildProgress = build;
    }

    public @Nullable BuildProgress buildProgress() {
        return buildProgress;
    }

    /** Shows in progress reports how far a tree's tasks have got; null when they have ended. */
    public void setTreeProgress(@Nullable TreeProgress tasks) {
        treeProgress = tasks;
    }

    public @Nullable TreeProgress treeProgress() {
        return treeProgress;
    }

    public CorePool cores() {
        return cores;
    }

    public SearchTimer timer() {
        return timer;
    }
}
