package unpuzzle.blocks;

import java.util.Arrays;
import java.util.List;
import unpuzzle.engine.path.KeyLayout;

/** A field for each piece's place, sorted within its group. */
final class SortedKeys implements Keys {
    private final KeyLayout layout;

    /** By piece: its group's first place, its own field after unpacking, and the first and last field of its group. */
    private final int[] firsts;

    private final int[] fields;
    private final int[] firstFields;
    private final int[] lastFields;

    SortedKeys(Placements placements) {
        firsts = placements.firsts;
        fields = new int[firsts.length];
        firstFields = new int[firsts.length];
        lastFields = new int[firsts.length];
        int[] valueCounts = new int[firsts.length];
        int field = 0;
        for (List<Integer> group : placements.groups) {
            int firstField = field;
            for (int piece : group) {
                firstFields[piece] = firstField;
                lastFields[piece] = firstField + group.size() - 1;
                valueCounts[field] = placements.counts[piece];
                fields[piece] = field++;
            }
        }
        layout = KeyLayout.of(valueCounts);
    }

    @Override
    public int words() {
        return layout.words();
    }

    @Override
    public void pack(int[] places, long[] key) {
        Arrays.fill(key, 0);
        for (int piece = 0; piece < places.length; piece++) {
            int field = firstFields[piece];
            for (int other = 0; other < places.length; other++) {
                field += firsts[other] == firsts[piece] && places[other] < places[piece] ? 1 : 0;
            }
            layout.flip(key, field, places[piece] - firsts[piece]);
        }
    }

    @Override
    public void unpack(long[] key, int[] places) {
        for (int piece = 0; piece < places.length; piece++) {
            places[piece] = firsts[piece] + layout.get(key, fields[piece]);
        }
    }

    @Override
    public void move(long[] key, int piece, int from, int to) {
        int before = from - firsts[piece];
        int after = to - firsts[piece];
        int field = fields[piece];
        if (layout.get(key, field) != before) {
            // Moves since the last unpacking have changed the order of the group.
            field = firstFields[piece];
            while (layout.get(key, field) != before) {
                field++;
            }
        }
        for (int other; field > firstFields[piece] && (other = layout.get(key, field - 1)) > after; field--) {
            layout.flip(key, field, before ^ other);
            before = other;
        }
        for (int other; field < lastFields[piece] && (other = layout.get(key, field + 1)) < after; field++) {
            layout.flip(key, field, before ^ other);
            before = other;
        }
        layout.flip(key, field, before ^ after);
    }
}
