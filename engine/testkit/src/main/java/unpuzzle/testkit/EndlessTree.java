package unpuzzle.testkit;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import unpuzzle.engine.path.Rules;

/** A tree with no goal in reach, which ends a search that has long since passed its limit. */
final class EndlessTree implements Rules<Long> {
    private final int mostExpansions;
    private final long nanosecondsEach;
    private final AtomicInteger expansions = new AtomicInteger();

    EndlessTree(int mostExpansions, long nanosecondsEach) {
        this.mostExpansions = mostExpansions;
        this.nanosecondsEach = nanosecondsEach;
    }

    boolean wasOverrun() {
        return expansions.get() > mostExpansions;
    }

    @Override
    public Long start() {
        return 1L;
    }

    /** The goal is the root of a tree of its own, so a search from that end is endless too. */
    @Override
    public List<Long> reversibleGoals() {
        return List.of(-1L);
    }

    @Override
    public boolean isGoal(Long state) {
        return state == -1;
    }

    @Override
    public void moves(Long state, BiConsumer<String, Long> out) {
        if (expansions.incrementAndGet() > mostExpansions) {
            throw new IllegalStateException("overrun");
        }
        LockSupport.parkNanos(nanosecondsEach);
        if (Math.abs(state) < 1L << 61) {
            out.accept("left", 2 * state);
            out.accept("right", 2 * state + Long.signum(state));
        }
        if (Math.abs(state) > 1) {
            out.accept("up", state / 2);
        }
    }
}
