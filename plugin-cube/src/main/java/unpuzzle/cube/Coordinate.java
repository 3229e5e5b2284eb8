package unpuzzle.cube;

import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;
import unpuzzle.engine.table.Arrangements;

/**
 * One aspect of the 3x3x3 as a number, which is 0 on the solved cube, and which a move changes whatever the rest is.
 */
final class Coordinate {
    private static final Arrangements EIGHT = Arrangements.ofDistinct(8);
    private static final Arrangements FOUR = Arrangements.ofDistinct(4);

    static final Coordinate TWIST = orientation("twist", pieces -> pieces.twists, 3, 2187);
    static final Coordinate FLIP = orientation("flip", pieces -> pieces.flips, 2, 2048);
    /** Where the four edges of the slice between U and D are, and their order there. */
    static final Coordinate SLICE = lastFour("slice", pieces -> pieces.edges, 12);

    static final Coordinate SLICE_ORDER =
            new Coordinate("slice order", 24, pieces -> (int) FOUR.rank(sliceOrder(pieces)), Coordinate::setSliceOrder);
    static final Coordinate ORDERED_SLICE = new Coordinate(
            "ordered slice",
            SLICE.count * 24,
            pieces -> SLICE.of(pieces) * 24 + SLICE_ORDER.of(pieces),
            (pieces, value) -> {
                SLICE.set(pieces, value / 24);
                SLICE_ORDER.set(pieces, value % 24);
            });
    static final Coordinate CORNERS = firstEight("corners", pieces -> pieces.corners);
    /**
     * The rest have a meaning only while the slice's edges are in it: the order of the others, and where D's pieces
     * are.
     */
    static final Coordinate EDGES = firstEight("edges", pieces -> pieces.edges);

    static final Coordinate LOWER_CORNERS = lastFour("lower corners", pieces -> pieces.corners, 8);
    static final Coordinate LOWER_EDGES = lastFour("lower edges", pieces -> pieces.edges, 8);

    final String name;
    final int count;
    private final ToIntFunction<Pieces> reader;
    private final ObjIntConsumer<Pieces> writer;

    private Coordinate(String name, int count, ToIntFunction<Pieces> reader, ObjIntConsumer<Pieces> writer) {
        this.name = name;
        this.count = count;
        this.reader = reader;
        this.writer = writer;
    }

    int of(Pieces pieces) {
        return reader.applyAsInt(pieces);
    }

    /** Other aspects may change with it. */
    void set(Pieces pieces, int value) {
        writer.accept(pieces, value);
    }

    /** The value after each of these moves, in a row for each value. */
    char[] tabulate(int[] moves) {
        char[] table = new char[count * moves.length];
        Pieces before = new Pieces();
        Pieces after = new Pieces();
        for (int value = 0; value < count; value++) {
            tabulateRow(value, moves, table, before, after);
        }
        return table;
    }

    /** A move and its inverse are one pair of entries, so half of them are known already. */
    private void tabulateRow(int value, int[] moves, char[] table, Pieces before, Pieces after) {
        set(before, value);
        for (int column = 0; column < moves.length; column++) {
            if (table[value * moves.length + column] == 0) {
                after.become(before, moves[column]);
                int next = of(after);
                table[value * moves.length + column] = (char) next;
                table[next * moves.length + column + Pieces.inverse(moves[column]) - moves[column]] = (char) value;
            }
        }
    }

    /** All add up to whole turns, so the last follows from the others. */
    private static Coordinate orientation(String name, Function<Pieces, int[]> field, int sides, int count) {
        return new Coordinate(
                name,
                count,
                pieces -> {
                    int[] turns = field.apply(pieces);
                    int value = 0;
                    for (int place = turns.length - 2; place >= 0; place--) {
                        value = value * sides + turns[place];
                    }
                    return value;
                },
                (pieces, value) -> {
                    int[] turns = field.apply(pieces);
                    int sum = 0;
                    for (int place = 0, rest = value; place < turns.length - 1; place++, rest /= sides) {
                        turns[place] = rest % sides;
                        sum += turns[place];
                    }
                    turns[turns.length - 1] = Math.floorMod(-sum, sides);
                });
    }

    private static Coordinate firstEight(String name, Function<Pieces, int[]> field) {
        return new Coordinate(
                name,
                (int) EIGHT.count(),
                pieces -> (int) EIGHT.rank(field.apply(pieces)),
                (pieces, value) -> EIGHT.unrank(value, field.apply(pieces)));
    }

    /** Which of so many places hold the last four of their pieces. */
    private static Coordinate lastFour(String name, Function<Pieces, int[]> field, int places) {
        Arrangements choices = Arrangements.of(places - 4, 4);
        return new Coordinate(
                name,
                (int) choices.count(),
                pieces -> {
                    int[] marks = field.apply(pieces).clone();
                    for (int place = 0; place < places; place++) {
                        marks[place] = marks[place] >= places - 4 ? 1 : 0;
                    }
                    return (int) choices.rank(marks);
                },
                (pieces, value) -> {
                    int[] all = field.apply(pieces);
                    choices.unrank(value, all);
                    for (int place = 0, early = 0, late = places - 4; place < places; place++) {
                        all[place] = all[place] == 0 ? early++ : late++;
                    }
                });
    }

    private static int[] sliceOrder(Pieces pieces) {
        int[] order = new int[5];
        for (int place = 0, found = 0; place < 12; place++) {
            order[found] = pieces.edges[place] - 8;
            found += pieces.edges[place] >> 3;
        }
        return order;
    }

    private static void setSliceOrder(Pieces pieces, int value) {
        int[] order = new int[4];
        FOUR.unrank(value, order);
        for (int place = 0, found = 0; place < 12; place++) {
            pieces.edges[place] = pieces.edges[place] < 8 ? pieces.edges[place] : 8 + order[found++];
        }
    }
}
