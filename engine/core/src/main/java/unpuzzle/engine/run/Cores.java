package unpuzzle.engine.run;

import java.util.concurrent.atomic.AtomicInteger;

/** Counts a solver's threads at work, so that a search takes helpers only for cores that its batch leaves idle. */
final class Cores {
    private final int count;
    private final AtomicInteger busy = new AtomicInteger();

    Cores(int count) {
        this.count = count;
    }

    /** For a search's own thread, which runs whether a core is idle or not. */
    void enter() {
        busy.incrementAndGet();
    }

    boolean enterIfIdle() {
        int before = busy.get();
        return before < count && busy.compareAndSet(before, before + 1);
    }

    void leave() {
        busy.decrementAndGet();
    }

    boolean areOverbooked() {
        return busy.get() > count;
    }
}
