package unpuzzle.engine.path;

import java.util.Arrays;

/** Lays small numbers out in the key of a {@link Packed} space, each in as few bits as it needs. Immutable. */
public final class KeyLayout {
    /**
     * Each field's word times 64, plus its shift. No field straddles two words, and a shift ignores the multiples of
     * 64.
     */
    private final int[] positions;

    private final int[] masks;
    private final int words;

    private KeyLayout(int[] valueCounts) {
        positions = new int[valueCounts.length];
        masks = new int[valueCounts.length];
        int position = 0;
        for (int field = 0; field < positions.length; field++) {
            int bits = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(valueCounts[field] - 1));
            if (position % Long.SIZE + bits > Long.SIZE) {
                position += Long.SIZE - position % Long.SIZE;
            }
            positions[field] = position;
            masks[field] = (int) ((1L << bits) - 1);
            position += bits;
        }
        words = Math.max(1, (position + Long.SIZE - 1) / Long.SIZE);
    }

    /** A field for each count, which holds the numbers from 0 to one below it. */
    public static KeyLayout of(int[] valueCounts) {
        return new KeyLayout(valueCounts);
    }

    /** So many fields that all hold the numbers from 0 to one below {@code valueCount}. */
    public static KeyLayout uniform(int fields, int valueCount) {
        int[] valueCounts = new int[fields];
        Arrays.fill(valueCounts, valueCount);
        return new KeyLayout(valueCounts);
    }

    /** The length of a key. */
    public int words() {
        return words;
    }

    /** The number in a field. */
    public int get(long[] key, int field) {
        int position = positions[field];
        return (int) (key[position >> 6] >>> position) & masks[field];
    }

    /** Flips bits of a field. To change it from a to b, flip {@code a ^ b}. */
    public void flip(long[] key, int field, int bits) {
        int position = positions[field];
        key[position >> 6] ^= (long) bits << position;
    }

    /** Writes a whole key, from a number for each field. */
    public void pack(int[] values, long[] key) {
        Arrays.fill(key, 0);
        for (int field = 0; field < positions.length; field++) {
            flip(key, field, values[field]);
        }
    }

    /** Reads every field. */
    public void unpack(long[] key, int[] values) {
        for (int field = 0; field < positions.length; field++) {
            values[field] = get(key, field);
        }
    }
}
