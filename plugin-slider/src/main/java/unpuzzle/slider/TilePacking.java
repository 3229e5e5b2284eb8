package unpuzzle.slider;

import java.util.Arrays;

/** Packs a board into words, with as few bits a cell as its highest tile needs. No cell straddles two words. */
final class TilePacking {
    private final int bits;
    private final int cellsInWord;
    private final int words;

    /** The word of each cell times 64, plus its shift; a shift of a long ignores the multiples of 64. */
    private final int[] positions;

    TilePacking(int cells) {
        bits = Integer.SIZE - Integer.numberOfLeadingZeros(cells - 1);
        cellsInWord = Long.SIZE / bits;
        words = (cells + cellsInWord - 1) / cellsInWord;
        positions = new int[cells];
        for (int cell = 0; cell < cells; cell++) {
            positions[cell] = cell / cellsInWord * Long.SIZE + cell % cellsInWord * bits;
        }
    }

    int words() {
        return words;
    }

    void pack(int[] tiles, long[] key) {
        Arrays.fill(key, 0);
        for (int cell = 0; cell < tiles.length; cell++) {
            toggle(key, tiles[cell], cell);
        }
    }

    /** Returns the blank's cell. */
    int unpack(long[] key, int[] tiles) {
        int mask = (1 << bits) - 1;
        int blank = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            int position = positions[cell];
            int tile = (int) (key[position >> 6] >>> position) & mask;
            tiles[cell] = tile;
            // Only the blank makes tile - 1 negative. A branch here would be mispredicted once for every board.
            blank |= cell & ((tile - 1) >> 31);
        }
        return blank;
    }

    /** The blank is all zeros, so a tile slides by toggling it in both cells. */
    void slide(long[] key, int tile, int from, int to) {
        toggle(key, tile, from);
        toggle(key, tile, to);
    }

    private void toggle(long[] key, long tile, int cell) {
        int position = positions[cell];
        key[position >> 6] ^= tile << position;
    }
}
