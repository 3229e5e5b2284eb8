package unpuzzle.engine.run;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;

/** The memory that all of a solver's searches share. */
public final class MemoryPool {
    /** The rest of the heap is for the input, the answer and the collector. */
    private static final double SHARE_OF_HEAP = 0.8;

    private final long capacity;
    private final boolean limitedByHeap;
    private final AtomicLong used = new AtomicLong();
    private final ReadWriteLock turns = new ReentrantReadWriteLock();

    public MemoryPool(long limit) {
        long heap = (long) (Runtime.getRuntime().maxMemory() * SHARE_OF_HEAP);
        capacity = Math.min(limit, heap);
        limitedByHeap = heap < limit;
    }

    /**
     * Runs a search beside the others. If it runs short because they hold memory, it runs again alone, so that what a
     * batch solves does not depend on its number of threads.
     */
    public <R> R share(Limits limits, Function<Meter, R> search) {
        Meter meter = new Meter(limits, this, false);
        R result = holding(turns.readLock(), search, meter);
        return meter.wasCrowded() ? alone(limits, search) : result;
    }

    /** Runs a search once no other is running. */
    public <R> R alone(Limits limits, Function<Meter, R> search) {
        return holding(turns.writeLock(), search, new Meter(limits, this, true));
    }

    private static <R> R holding(Lock lock, Function<Meter, R> search, Meter meter) {
        lock.lock();
        try {
            return search.apply(meter);
        } finally {
            lock.unlock();
        }
    }

    boolean take(long bytes) {
        while (true) {
            long before = used.get();
            if (bytes > capacity - before) {
                return false;
            }
            if (used.compareAndSet(before, before + bytes)) {
                return true;
            }
        }
    }

    void give(long bytes) {
        if (bytes > 0) {
            used.addAndGet(-bytes);
        }
    }

    long used() {
        return used.get();
    }

    long capacity() {
        return capacity;
    }

    String limitReached() {
        String size = capacity >= 1 << 20 ? (capacity >> 20) + " MiB" : capacity + " bytes";
        return "the memory limit of " + size + " was reached"
                + (limitedByHeap ? "; a larger Java heap (-Xmx) raises it" : "");
    }
}
