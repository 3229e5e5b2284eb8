package unpuzzle.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ObjIntConsumer;
import unpuzzle.engine.plugin.Budget;

/** Shares numbered tasks among threads. The first to throw, at a limit or otherwise, stops the rest. */
final class Team {
    private final Meter meter;
    private final int tasks;
    private final ObjIntConsumer<Budget> task;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicReference<Throwable> failure = new AtomicReference<>();
    private final List<Thread> threads = new ArrayList<>();

    Team(Meter meter, int tasks, ObjIntConsumer<Budget> task) {
        this.meter = meter;
        this.tasks = tasks;
        this.task = task;
    }

    void run(int size) {
        for (int i = 0; i < Math.min(size, tasks); i++) {
            Thread thread = new Thread(this::work, "search " + i);
            thread.setDaemon(true);
            threads.add(thread);
        }
        threads.forEach(Thread::start);
        boolean interrupted = false;
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException cancelled) {
                    interrupted = true;
                    threads.forEach(Thread::interrupt);
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        Throwable thrown = failure.get();
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown instanceof RuntimeException unchecked) {
            throw unchecked;
        }
    }

    private void work() {
        Meter own = meter.forHelper(() -> failure.get() != null);
        try {
            for (int index = next.getAndIncrement();
                    index < tasks && failure.get() == null;
                    index = next.getAndIncrement()) {
                task.accept(own, index);
            }
        } catch (RuntimeException | Error thrown) {
            failure.compareAndSet(null, thrown);
        } finally {
            own.handOver();
        }
    }
}
