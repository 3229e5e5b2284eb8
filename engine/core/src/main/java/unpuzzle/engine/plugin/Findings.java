package unpuzzle.engine.plugin;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the search of a {@link SearchTree}, or of one of its subtrees, has found. Immutable. */
public final class Findings {
    private static final Findings EXHAUSTED = new Findings(null, Long.MAX_VALUE);

    private final @Nullable Outcome solution;
    private final long nextBound;

    private Findings(@Nullable Outcome solution, long nextBound) {
        this.solution = solution;
        this.nextBound = nextBound;
    }

    /**
     * A solution, from {@link Outcome#solved} or {@link Outcome#filled}. It may be reported before the other subtrees
     * are finished, so mark it as optimal only if the earlier rounds prove that.
     */
    public static Findings solved(Outcome solution) {
        return new Findings(requireNonNull(solution), Long.MAX_VALUE);
    }

    /** No solution lies within the bound, and this is the least bound with which more would be searched. */
    public static Findings cutOff(long nextBound) {
        return new Findings(null, nextBound);
    }

    /** Everything was searched, and there is no solution to return. A count always ends with this. */
    public static Findings exhausted() {
        return EXHAUSTED;
    }

    /** The solution, if one was found. */
    public Optional<Outcome> solution() {
        return Optional.ofNullable(solution);
    }

    /** The bound for the next round, or {@code Long.MAX_VALUE} if nothing was cut off. */
    public long nextBound() {
        return nextBound;
    }
}
