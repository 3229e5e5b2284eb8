package unpuzzle.engine;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.limits.BuildProgress;
import unpuzzle.engine.limits.Meter;
import unpuzzle.engine.limits.TreeProgress;

/** A snapshot of a running search's progress. */
public final class Progress {
    private final String algorithm;
    private final long generated;
    private final double seconds;
    private final long reservedBytes;
    private final OptionalLong bound;
    private final OptionalLong bestCost;
    private final Optional<TableProgress> table;
    private final @Nullable TreeProgress tasks;

    Progress(String algorithm, Meter meter, long bestCost) {
        this.bestCost = bestCost == Long.MAX_VALUE ? OptionalLong.empty() : OptionalLong.of(bestCost);
        this.algorithm = algorithm;
        this.generated = meter.generated();
        this.seconds = meter.spentNanos() / 1e9;
        this.reservedBytes = meter.memory().bytes();
        this.bound = meter.bound();
        this.tasks = meter.treeProgress();
        BuildProgress build = meter.buildProgress();
        this.table = build == null
                ? Optional.empty()
                : Optional.of(new TableProgress(build, meter.timer().now()));
    }

    /** The name of the algorithm that is running. */
    public String algorithm() {
        return algorithm;
    }

    /** The number of nodes generated so far. */
    public long generated() {
        return generated;
    }

    /** The time since the search began. */
    public double seconds() {
        return seconds;
    }

    /** The memory that the search holds. */
    public long reservedBytes() {
        return reservedBytes;
    }

    /** The bound of the current round, for iterative deepening. */
    public OptionalLong bound() {
        return bound;
    }

    /**
     * The estimated share that is done, from 0 to 1, of a count or of the current round. It is known only while a
     * search runs as tasks, as it does on several threads or with a checkpoint.
     */
    public OptionalDouble share() {
        return tasks == null ? OptionalDouble.empty() : OptionalDouble.of(tasks.share());
    }

    /** The estimated time until {@link #share} is 1. A round ends sooner if it finds a solution. */
    public OptionalDouble secondsLeft() {
        return tasks == null ? OptionalDouble.empty() : tasks.secondsLeft();
    }

    /** The distance table that is being built, if one is. */
    public Optional<TableProgress> table() {
        return table;
    }

    /** The cost of the best solution so far, if there is one. */
    public OptionalLong bestCost() {
        return bestCost;
    }
}
