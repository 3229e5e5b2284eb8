package unpuzzle.engine.run;

import org.jspecify.annotations.Nullable;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.table.DistanceTable;
import unpuzzle.engine.table.Slopes;

/** The engine's side of a {@link DistanceTable}. An entry is the distance plus one, so a new array is all unreached. */
public final class ByteTable implements DistanceTable {
    private final byte[] entries;
    private volatile @Nullable BitTable slopes;

    ByteTable(byte[] entries) {
        this.entries = entries;
    }

    @Override
    public int distance(long state) {
        return (entries[(int) state] - 1) & 0xFF;
    }

    @Override
    public Slopes slopes(Budget budget) {
        BitTable known = slopes;
        return known != null ? known : makeSlopes((Meter) budget);
    }

    private synchronized Slopes makeSlopes(Meter meter) {
        BitTable made = slopes;
        if (made == null) {
            meter.reserve(BitTable.bytesFor(entries.length));
            made = new BitTable(entries);
            meter.holdings().disown(BitTable.bytesFor(entries.length));
            slopes = made;
        }
        return made;
    }

    long bytes() {
        return (long) entries.length + (slopes == null ? 0 : BitTable.bytesFor(entries.length));
    }
}
