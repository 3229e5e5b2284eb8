package unpuzzle.blocks;

import java.util.ArrayList;
import java.util.List;

/**
 * One word, with a bit for each place of a group, and the number of the place for a piece that is alone in its group. A
 * move then only flips bits.
 */
final class MarkedKeys implements Keys {
    /** By place: its part of the key. */
    private final long[] codes;

    /** By piece: where its group's bits begin, and those bits. */
    private final int[] shifts;

    private final long[] masks;
    private final int[] firsts;
    private final int[] alone;
    private final int[] grouped;

    MarkedKeys(Placements placements) {
        codes = new long[placements.corners.length];
        firsts = placements.firsts;
        shifts = new int[firsts.length];
        masks = new long[firsts.length];
        List<Integer> singles = new ArrayList<>();
        List<Integer> others = new ArrayList<>();
        int shift = 0;
        for (List<Integer> group : placements.groups) {
            int bits = bits(placements, group);
            for (int piece : group) {
                shifts[piece] = shift;
                masks[piece] = -1L >>> -bits << shift;
                for (int number = 0; number < placements.counts[piece]; number++) {
                    codes[firsts[piece] + number] = (group.size() == 1 ? number : 1L << number) << shift;
                }
            }
            (group.size() == 1 ? singles : others).addAll(group);
            shift += bits;
        }
        alone = singles.stream().mapToInt(piece -> piece).toArray();
        grouped = others.stream().mapToInt(piece -> piece).toArray();
    }

    private static int bits(Placements placements, List<Integer> group) {
        int places = placements.counts[group.get(0)];
        return group.size() > 1 ? places : Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(places - 1));
    }

    static boolean fits(Placements placements) {
        long bits = 0;
        for (List<Integer> group : placements.groups) {
            bits += bits(placements, group);
        }
        return bits <= Long.SIZE;
    }

    @Override
    public int words() {
        return 1;
    }

    @Override
    public void pack(int[] places, long[] key) {
        key[0] = 0;
        for (int place : places) {
            key[0] |= codes[place];
        }
    }

    @Override
    public void unpack(long[] key, int[] places) {
        long rest = key[0];
        for (int piece : alone) {
            places[piece] = firsts[piece] + (int) ((rest & masks[piece]) >>> shifts[piece]);
            rest &= ~masks[piece];
        }
        for (int piece : grouped) {
            places[piece] = firsts[piece] + Long.numberOfTrailingZeros(rest) - shifts[piece];
            rest &= rest - 1;
        }
    }

    @Override
    public void move(long[] key, int piece, int from, int to) {
        key[0] ^= codes[from] ^ codes[to];
    }
}
