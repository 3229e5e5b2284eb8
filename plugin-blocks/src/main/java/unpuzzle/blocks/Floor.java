package unpuzzle.blocks;

import java.util.Arrays;

/** Which cells are covered. */
abstract class Floor {
    /** The cheapest floor for a board. */
    static Floor of(Layout layout, Placements placements) {
        int cells = layout.rows() * layout.columns();
        return cells - layout.walls().cardinality() < Long.SIZE
                ? new InOneWord(layout, placements)
                : new CellByCell(cells, placements);
    }

    abstract void clear();

    /** Puts a piece down on a place, or lifts it off. */
    abstract void toggle(int place);

    /**
     * 1 if nothing covers a place, and 0 if something does or it is nowhere. A number, so that callers need no branch.
     */
    abstract int vacancy(int place);

    /** A bit for each cell that is no wall. The last bit is always covered, and is the one cell of nowhere. */
    private static final class InOneWord extends Floor {
        private final long[] masks;
        private long covered;

        InOneWord(Layout layout, Placements placements) {
            int[] bits = new int[layout.rows() * layout.columns()];
            for (int cell = 0, bit = 0; cell < bits.length; cell++) {
                bits[cell] = layout.walls().get(cell) ? 0 : bit++;
            }
            masks = new long[placements.corners.length];
            masks[Placements.NOWHERE] = Long.MIN_VALUE;
            for (int place = 1; place < masks.length; place++) {
                for (int offset : placements.offsets[place]) {
                    masks[place] |= 1L << bits[placements.corners[place] + offset];
                }
            }
        }

        @Override
        void clear() {
            covered = Long.MIN_VALUE;
        }

        @Override
        void toggle(int place) {
            covered ^= masks[place];
        }

        @Override
        int vacancy(int place) {
            return Long.numberOfLeadingZeros(covered & masks[place]) >> 6;
        }
    }

    private static final class CellByCell extends Floor {
        private final Placements placements;
        private final boolean[] covered;

        CellByCell(int cells, Placements placements) {
            this.placements = placements;
            this.covered = new boolean[cells];
        }

        @Override
        void clear() {
            Arrays.fill(covered, false);
        }

        @Override
        void toggle(int place) {
            for (int offset : placements.offsets[place]) {
                covered[placements.corners[place] + offset] ^= true;
            }
        }

        @Override
        int vacancy(int place) {
            if (place == Placements.NOWHERE) {
                return 0;
            }
            for (int offset : placements.offsets[place]) {
                if (covered[placements.corners[place] + offset]) {
                    return 0;
                }
            }
            return 1;
        }
    }
}
