package unpuzzle.examples;

import java.util.BitSet;
import java.util.function.IntSupplier;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.path.Tiles;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Heuristic;

/** A heuristic for the slider: the steps that it would take if any tile could jump into the blank (Gaschnig, 1979). */
public final class Gaschnig implements Heuristic {
    @Override
    public String name() {
        return "gaschnig";
    }

    @Override
    public String summary() {
        return "the steps if any tile could jump into the blank";
    }

    @Override
    public String puzzle() {
        return "slider";
    }

    /** Each misplaced tile jumps once, and a cycle of them that lacks the blank takes one jump more to enter. */
    @Override
    public IntSupplier open(Tiles board, Options options, Budget budget) {
        int[] homes = new int[board.rows() * board.columns()];
        for (int cell = 0; cell < homes.length; cell++) {
            homes[board.goalTile(cell)] = cell;
        }
        BitSet seen = new BitSet();
        return () -> {
            int jumps = 0;
            seen.clear();
            for (int first = 0; first < homes.length; first = seen.nextClearBit(first)) {
                int length = 0;
                boolean hasBlank = false;
                for (int cell = first; !seen.get(cell); cell = homes[board.tile(cell)]) {
                    seen.set(cell);
                    hasBlank |= board.tile(cell) == 0;
                    length++;
                }
                jumps += length == 1 ? 0 : hasBlank ? length - 1 : length + 1;
            }
            return jumps;
        };
    }
}
