package unpuzzle.engine.run;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import unpuzzle.engine.LimitException;

/** What all of a solver's searches share: memory, cores and tables. */
public final class Resources {
    final Limits limits;
    final MemoryPool memory;
    final Cores cores;
    final TableShelf tables;

    private final ReadWriteLock turns = new ReentrantReadWriteLock();

    public Resources(Limits limits, long memoryLimit, TableShelf tables) {
        this.limits = limits;
        this.memory = new MemoryPool(memoryLimit);
        this.cores = new Cores(limits.threads());
        this.tables = tables;
    }

    /**
     * Runs a search beside the others. If it runs short because they or their tables hold memory, it runs again alone,
     * so that what a batch solves does not depend on its number of threads.
     */
    public <R> R share(Function<Meter, R> search) {
        Meter meter = new Meter(this, false);
        try {
            R result = holding(turns.readLock(), search, meter);
            if (!meter.wasCrowded()) {
                return result;
            }
        } catch (LimitException limit) {
            if (!meter.wasCrowded()) {
                throw limit;
            }
        }
        return alone(search);
    }

    /** Runs a search once no other is running. */
    public <R> R alone(Function<Meter, R> search) {
        return holding(turns.writeLock(), search, new Meter(this, true));
    }

    private <R> R holding(Lock lock, Function<Meter, R> search, Meter meter) {
        lock.lock();
        try {
            cores.enter();
            return search.apply(meter);
        } finally {
            cores.leave();
            lock.unlock();
        }
    }
}
