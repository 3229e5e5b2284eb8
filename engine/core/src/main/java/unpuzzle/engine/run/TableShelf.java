package unpuzzle.engine.run;

import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import unpuzzle.engine.cache.TableFile;
import unpuzzle.engine.cache.TableFolder;
import unpuzzle.engine.table.Abstraction;

/** The distance tables that a solver holds. Each is read or built once, and shared by all its searches. */
public final class TableShelf {
    private static final long MOST_STATES = Integer.MAX_VALUE - 1024;

    /** A smaller table is built about as soon as a file is opened. */
    private static final int LEAST_CACHED_STATES = 1 << 16;

    private static final int SAMPLES = 64;

    private final TableFolder folder;
    private final Consumer<String> warnings;
    private final Map<String, ByteTable> held = new ConcurrentHashMap<>();

    /** One table at a time, since each is built on all cores. */
    private final Lock making = new ReentrantLock();

    private boolean warnedOfWriting;

    public TableShelf(TableFolder folder, Consumer<String> warnings) {
        this.folder = folder;
        this.warnings = warnings;
    }

    ByteTable get(String name, Supplier<? extends Abstraction> factory, Meter meter) {
        ByteTable table = held.get(name);
        if (table != null) {
            return table;
        }
        awaitTurn(meter);
        try {
            table = held.get(name);
            if (table == null) {
                table = new ByteTable(readOrBuild(name, factory, meter));
                meter.holdings().disown(table.bytes());
                held.put(name, table);
            }
            return table;
        } finally {
            making.unlock();
        }
    }

    /** Meanwhile, whoever is building may have this search's core. */
    @SuppressWarnings("LockNotBeforeTry") // The caller unlocks.
    private void awaitTurn(Meter meter) {
        meter.cores().leave();
        try {
            while (!making.tryLock(10, TimeUnit.MILLISECONDS)) {
                meter.check();
            }
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw meter.giveUp("interrupted");
        } finally {
            meter.cores().enter();
        }
    }

    private byte[] readOrBuild(String name, Supplier<? extends Abstraction> factory, Meter meter) {
        Abstraction graph = factory.get();
        long size = graph.size();
        if (size > MOST_STATES) {
            throw meter.giveUp(
                    "the table '" + name + "' would have " + size + " entries, and the most is " + MOST_STATES);
        }
        meter.reserve(size);
        byte[] entries = new byte[(int) size];
        TableFile file = size < LEAST_CACHED_STATES ? null : folder.file(name, fingerprint(graph));
        if (file != null && read(file, entries, meter)) {
            return entries;
        }
        requireReversible(name, graph);
        TableBuild build = new TableBuild(name, factory, entries);
        meter.show(build);
        build.run(graph.goals(), meter);
        meter.show(null);
        if (file != null) {
            write(file, entries, meter);
        }
        return entries;
    }

    private boolean read(TableFile file, byte[] entries, Meter meter) {
        try {
            return file.read(entries, meter::check);
        } catch (IOException damaged) {
            warnings.accept("the cached table " + file.path() + " is built anew: " + TableFolder.cause(damaged));
            Arrays.fill(entries, (byte) 0);
            return false;
        }
    }

    private void write(TableFile file, byte[] entries, Meter meter) {
        try {
            folder.prepare();
            file.write(entries, meter::check);
        } catch (IOException failure) {
            if (!warnedOfWriting) {
                warnings.accept("tables cannot be cached in " + folder.path() + " (" + TableFolder.cause(failure)
                        + "), so each run builds them; UNPUZZLE_CACHE names another folder");
            }
            warnedOfWriting = true;
        }
    }

    /** A table that outlived a change to its plugin's rules would give wrong claims, so a sample of them is stored. */
    private static long fingerprint(Abstraction graph) {
        long fingerprint = Arrays.hashCode(graph.goals());
        long[] neighbours = new long[graph.maxNeighbours()];
        for (int sample = 0; sample < SAMPLES; sample++) {
            int count = graph.neighbours(sampleState(sample, graph), neighbours);
            fingerprint = fingerprint * 1_000_003 + Arrays.hashCode(Arrays.copyOf(neighbours, count));
        }
        return fingerprint;
    }

    /** The search runs from the goals, so with one-way steps it would measure the wrong direction. */
    private static void requireReversible(String name, Abstraction graph) {
        long[] forth = new long[graph.maxNeighbours()];
        long[] back = new long[forth.length];
        for (int sample = 0; sample < SAMPLES; sample++) {
            long state = sampleState(sample, graph);
            int count = graph.neighbours(state, forth);
            if (count == 0) {
                continue;
            }
            long next = forth[sample % count];
            int at = graph.neighbours(next, back) - 1;
            while (at >= 0 && back[at] != state) {
                at--;
            }
            if (at < 0) {
                throw new IllegalStateException("in the table '" + name + "', the step from state " + state + " to "
                        + next + " cannot be taken back");
            }
        }
    }

    private static long sampleState(int sample, Abstraction graph) {
        return ((sample * 0x9E3779B97F4A7C15L) >>> 1) % graph.size();
    }

    /** Forgets all tables but these, and returns the bytes that this frees. Only while no other search runs. */
    long dropAllBut(List<ByteTable> kept) {
        long freed = 0;
        for (Iterator<ByteTable> tables = held.values().iterator(); tables.hasNext(); ) {
            ByteTable table = tables.next();
            if (!kept.contains(table)) {
                freed += table.bytes();
                tables.remove();
            }
        }
        return freed;
    }
}
