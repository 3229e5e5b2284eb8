package unpuzzle.slider;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import unpuzzle.engine.table.Arrangements;

/**
 * Numbers the half of all boards that a start can reach, given as four bits a cell. A rank is the blank's cell and the
 * order of the other tiles. Orders pair up by swapping their last two, and parity tells which of a pair is meant. For
 * one thread.
 */
final class Ranks {
    private static final int MOST_CELLS = 12;
    private static final Map<Integer, Arrangements> ORDERS = new ConcurrentHashMap<>();

    private final Arrangements orders;
    private final long ordersACell;
    private final int[] order;
    private final int columns;
    private final int parity;

    Ranks(Board start) {
        order = new int[start.tiles.length - 1];
        orders = ORDERS.computeIfAbsent(order.length, Arrangements::ofDistinct);
        ordersACell = orders.count() / 2;
        columns = start.columns;
        int blank = start.places[Board.BLANK];
        Arrays.setAll(order, place -> start.tiles[place < blank ? place : place + 1] - 1);
        parity = parity(blank);
    }

    static boolean fits(Board board) {
        return board.tiles.length <= MOST_CELLS && board.rows > 1 && board.columns > 1;
    }

    /** A step up or down takes a tile past a row's worth of others, less one. */
    private int parity(int blank) {
        int inversions = blank / columns * (columns - 1);
        for (int place = 0, seen = 0; place < order.length; place++) {
            inversions += Integer.bitCount(seen >> order[place]);
            seen |= 1 << order[place];
        }
        return inversions & 1;
    }

    long size() {
        return (order.length + 1) * ordersACell;
    }

    long rank(long board, int blank) {
        long before = (1L << (4 * blank)) - 1;
        long tiles = (board & before) | ((board >>> 4) & ~before);
        for (int place = 0; place < order.length; place++, tiles >>>= 4) {
            order[place] = ((int) tiles & 15) - 1;
        }
        return blank * ordersACell + (orders.rank(order) >> 1);
    }

    long unrank(long rank) {
        int blank = (int) (rank / ordersACell);
        orders.unrank(2 * (rank - blank * ordersACell), order);
        int last = order.length - 1;
        int swap = (order[last] ^ order[last - 1]) * (parity(blank) ^ parity);
        order[last] ^= swap;
        order[last - 1] ^= swap;
        long tiles = 0;
        for (int place = last; place >= 0; place--) {
            tiles = tiles << 4 | (order[place] + 1);
        }
        long before = (1L << (4 * blank)) - 1;
        return (tiles & before) | (tiles & ~before) << 4;
    }
}
