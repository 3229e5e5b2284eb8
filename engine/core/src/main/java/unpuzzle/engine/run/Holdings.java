package unpuzzle.engine.run;

import java.util.ArrayList;
import java.util.List;

/** The memory that one search has reserved, and the tables that it uses. Those belong to the shelf, and outlast it. */
final class Holdings {
    private final Resources resources;
    private final boolean alone;
    private final List<ByteTable> tables = new ArrayList<>();
    private long reserved;
    private long peak;

    /** A search that runs alone may have idle tables dropped for it. */
    Holdings(Resources resources, boolean alone) {
        this.resources = resources;
        this.alone = alone;
    }

    synchronized boolean reserve(long bytes) {
        if (!resources.memory.take(bytes)) {
            resources.memory.give(alone ? resources.tables.dropAllBut(tables) : 0);
            if (!resources.memory.take(bytes)) {
                return false;
            }
        }
        reserved += bytes;
        peak = Math.max(peak, bytes());
        return true;
    }

    synchronized void release(long bytes) {
        long returned = Math.min(bytes, reserved);
        reserved -= returned;
        resources.memory.give(returned);
    }

    synchronized void releaseAll() {
        release(reserved);
        tables.clear();
    }

    /** Leaves reserved memory to the shelf, so that it is not taken back when the attempt ends. */
    synchronized void disown(long bytes) {
        reserved -= bytes;
    }

    synchronized ByteTable use(ByteTable table) {
        if (!tables.contains(table)) {
            tables.add(table);
            peak = Math.max(peak, bytes());
        }
        return table;
    }

    synchronized long bytes() {
        long bytes = reserved;
        for (ByteTable table : tables) {
            bytes += table.bytes();
        }
        return bytes;
    }

    synchronized long peak() {
        return peak;
    }
}
