package unpuzzle.engine.limits;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import unpuzzle.engine.limits.Statistics.RoundStart;

/**
 * Counts one thread's nodes, and decides after how many more the limits are checked again.
 *
 * <p>{@link Meter} extends this class, and does not hold one in a field, so that {@link #spend} follows no pointer.
 * Searches call it for every node.
 */
public abstract class NodeCounter {
    private static final long NANOS_BETWEEN_CHECKS = 1_000_000;
    private static final long MAX_CHECK_INTERVAL = 1 << 14;

    private final List<RoundStart> rounds = new ArrayList<>();
    private long expanded;
    private long generated;
    private long stored;

    /** What {@link #flushTo} has moved out of the counts above. */
    private long flushedExpanded;

    private long flushedGenerated;

    /** The value of {@code expanded + generated} at which the limits are checked next. */
    private long nextCheck;

    /** The number of nodes between two checks. */
    private long checkInterval = 1;

    private long lastCheckTime;

    /** Throws if a limit is exceeded, and otherwise schedules the next check. */
    public abstract void check();

    public final void spend(int moreExpanded, int moreGenerated) {
        expanded += moreExpanded;
        generated += moreGenerated;
        if (expanded + generated >= nextCheck) {
            check();
        }
    }

    public final void countStored() {
        stored++;
    }

    /** Starts a new attempt. The totals carry on from earlier attempts, but the rounds do not. */
    final void restartCounting(long now) {

        nextCheck = 0;
        checkInterval = 1;
        lastCheckTime = now;
        clearRounds();
    }

    /** Adjusts the interval so that checks come about once a millisecond, however long a node takes. */
    final void adaptCheckInterval(long now) {
        checkInterval = now - lastCheckTime < NANOS_BETWEEN_CHECKS
                ? Math.min(checkInterval * 2, MAX_CHECK_INTERVAL)
                : Math.max(checkInterval / 4, 1);
        lastCheckTime = now;
    }

    /** Schedules the next check after the usual interval, or after this many nodes if that is sooner. */
    final void checkWithin(long nodes) {
        nextCheck = expanded + generated + Math.min(checkInterval, nodes);
    }

    /** Adds this thread's counts to the search's totals, and resets them to zero. */
    final void flushTo(NodeCounter totals) {
        synchronized (totals) {
            totals.expanded += expanded;
            totals.generated += generated;
            totals.stored += stored;
        }
        flushedExpanded += expanded;
        flushedGenerated += generated;
        expanded = 0;
        generated = 0;
        stored = 0;
    }

    /** Counts the nodes of a task that an earlier run or another machine has searched. */
    public final synchronized void addFromElsewhere(long moreExpanded, long moreGenerated) {
        expanded += moreExpanded;
        generated += moreGenerated;
    }

    /** The nodes that this counter has seen expanded, including those that it has added to the search's totals. */
    public final long expandedEver() {
        return flushedExpanded + expanded;
    }

    public final long generatedEver() {
        return flushedGenerated + generated;
    }

    final void clearRounds() {
        rounds.clear();
    }

    public final void beginRound(long bound) {
        rounds.add(new RoundStart(bound, generated));
    }

    /** The bound of the current round of iterative deepening, if there is one. */
    public final OptionalLong bound() {
        return rounds.isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(rounds.get(rounds.size() - 1).bound());
    }

    public final long generated() {
        return generated;
    }

    final Statistics statistics(double seconds, long peakBytes) {
        return new Statistics(expanded, generated, stored, List.copyOf(rounds), seconds, peakBytes);
    }
}
