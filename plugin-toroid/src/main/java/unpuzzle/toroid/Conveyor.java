package unpuzzle.toroid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import unpuzzle.engine.table.Arrangements;

/**
 * One pass of {@link Construct}. Column 0 of a frame is a belt. When a tile on it passes the row that wants it, that
 * row rotates by one: the tile goes in at one end, and another comes onto the belt from the other. All the belt's tiles
 * travel at once, which is why a tile costs a few steps, however large the board.
 *
 * <p>The belt and the rows are rings with an offset, so a rotation takes constant time.
 */
final class Conveyor {
    private final int[] tiles;
    private final Frame frame;
    private final Moves moves;
    private final int rows;

    /** The cells of a row that are off the belt. */
    private final int width;

    /** The tile in each slot of the belt. Slot s is at row s + turned. */
    private final int[] belt;

    private int turned;

    /** Each row's tiles off the belt, with column 1 at the row's head. */
    private final int[][] shelves;

    private final int[] heads;

    /** For each position of the belt, the slots whose tiles are then at their rows. */
    private final List<Deque<Integer>> arrivals = new ArrayList<>();

    private int expected;

    Conveyor(int[] tiles, Frame frame, Moves moves) {
        this.tiles = tiles;
        this.frame = frame;
        this.moves = moves;
        rows = frame.rows();
        width = frame.columns() - 1;
        belt = new int[rows];
        shelves = new int[rows][width];
        heads = new int[rows];
        for (int row = 0; row < rows; row++) {
            belt[row] = tiles[frame.cell(row, 0)];
            for (int column = 1; column <= width; column++) {
                shelves[row][column - 1] = tiles[frame.cell(row, column)];
            }
            arrivals.add(new ArrayDeque<>());
        }
    }

    /** Brings every tile to its row, in no particular order. Each row must be wanted by a row's worth of tiles. */
    void sortIntoRows(IntUnaryOperator rowOf) {
        int[] left = new int[rows];
        boolean[] leftwards = new boolean[rows];
        for (int row = 0; row < rows; row++) {
            // A row is done once its last stranger is out, so it turns the way that is sooner.
            int first = 0;
            int last = width - 1;
            while (first < width && rowOf.applyAsInt(shelves[row][first]) == row) {
                first++;
            }
            while (last >= 0 && rowOf.applyAsInt(shelves[row][last]) == row) {
                last--;
            }
            leftwards[row] = last + 1 <= width - first;
            left[row] = Math.min(last + 1, width - first);
        }
        for (int slot = 0; slot < rows; slot++) {
            expect(slot, rowOf.applyAsInt(belt[slot]), left);
        }
        while (expected > 0) {
            int slot = nextArrival(each -> left[rowOf.applyAsInt(belt[each])] > 0);
            if (slot >= 0) {
                int row = rowOf.applyAsInt(belt[slot]);
                exchange(row, leftwards[row]);
                left[row]--;
                expect(slot, rowOf.applyAsInt(belt[slot]), left);
            }
        }
        sortBelt(rowOf, false);
    }

    /**
     * Solves a Loopover whose every tile is in the column before its own. Then the rows give up their tiles in the
     * order in which the rows want them, so the tile that the slowest row waits for is always on the belt.
     */
    void fillRowsInOrder() {
        int[] left = new int[rows];
        Arrays.fill(left, width);
        int[] slotOf = new int[tiles.length];
        Arrays.fill(slotOf, -1);
        for (int slot = 0; slot < rows; slot++) {
            slotOf[belt[slot]] = slot;
            expect(slot, frame.rowOf(belt[slot]), left);
        }
        while (expected > 0) {
            int slot = nextArrival(each -> true);
            int row = frame.rowOf(belt[slot]);
            exchange(row, true);
            left[row]--;
            int next = slotOf[frame.cell(row, width + 1 - left[row])];
            if (next >= 0) {
                expect(next, row, left);
            }
            int freed = belt[slot];
            slotOf[freed] = slot;
            if (frame.columnOf(freed) == width + 1 - left[frame.rowOf(freed)]) {
                expect(slot, frame.rowOf(freed), left);
            }
        }
        sortBelt(frame::rowOf, true);
    }

    private void expect(int slot, int row, int[] left) {
        if (left[row] > 0) {
            arrivals.get(Math.floorMod(row - slot, rows)).push(slot);
            expected++;
        }
    }

    /**
     * Turns the belt to the nearest arrival and returns its slot; or -1, without turning, if that is no longer wanted.
     */
    private int nextArrival(IntPredicate wanted) {
        int offset = 0;
        while (arrivals.get(Math.floorMod(turned + offset, rows)).isEmpty()) {
            offset = offset > 0 ? -offset : 1 - offset;
        }
        int slot = arrivals.get(Math.floorMod(turned + offset, rows)).pop();
        expected--;
        if (!wanted.test(slot)) {
            return -1;
        }
        turnBeltTo(turned + offset);
        return slot;
    }

    private void turnBeltTo(int position) {
        frame.rotateFirstColumn(position - turned, moves);
        turned = Math.floorMod(position, rows);
    }

    /** Rotates a row by one, which trades the belt's tile for the one at an end of the row. */
    private void exchange(int row, boolean leftwards) {
        int slot = Math.floorMod(row - turned, rows);
        int end = leftwards ? heads[row] : (heads[row] + width - 1) % width;
        int freed = shelves[row][end];
        shelves[row][end] = belt[slot];
        belt[slot] = freed;
        heads[row] = leftwards ? (end + 1) % width : end;
        frame.rotateRow(row, leftwards ? -1 : 1, moves);
    }

    /**
     * Sorts the one tile of each row that is left on the belt. A row that rotates left and right by turns acts as a
     * hand: each time, it swaps the tile that it holds for the belt's. That follows the permutation's cycles.
     *
     * @param keepOrder whether the row must end as it began, which takes an even number of swaps
     */
    private void sortBelt(IntUnaryOperator rowOf, boolean keepOrder) {
        int[] wanted = Arrays.stream(belt).map(rowOf).toArray();
        int end = bestEnd(wanted, keepOrder);
        int[] homes =
                Arrays.stream(wanted).map(row -> Math.floorMod(row - end, rows)).toArray();
        int hand = -1;
        boolean leftwards = true;
        for (int first = 0; first < rows; first++) {
            if (homes[first] == first) {
                continue;
            }
            hand = hand < 0 ? (first + turned) % rows : hand;
            // The hand's own tile waits in the first slot until the cycle comes back to it.
            int held = -1;
            for (int slot = first; slot >= 0; slot = held) {
                turnBeltTo(hand - slot);
                exchange(hand, leftwards);
                leftwards = !leftwards;
                int taken = homes[slot];
                homes[slot] = held;
                held = taken;
            }
        }
        turnBeltTo(end);
        store();
    }

    /** The position of the belt at which the most of its tiles are right already. */
    private int bestEnd(int[] wanted, boolean evenOnly) {
        int[] right = new int[rows];
        for (int slot = 0; slot < rows; slot++) {
            right[Math.floorMod(wanted[slot] - slot, rows)]++;
        }
        boolean odd = Arrangements.isOdd(wanted);
        int best = -1;
        for (int end = 0; end < rows; end++) {
            // Turning a belt of even length by one changes the parity.
            boolean oddHere = odd ^ (rows % 2 == 0 && end % 2 == 1);
            if (!(evenOnly && oddHere) && (best < 0 || right[end] > right[best])) {
                best = end;
            }
        }
        return best;
    }

    private void store() {
        for (int row = 0; row < rows; row++) {
            tiles[frame.cell(row, 0)] = belt[Math.floorMod(row - turned, rows)];
            for (int column = 1; column <= width; column++) {
                tiles[frame.cell(row, column)] = shelves[row][(heads[row] + column - 1) % width];
            }
        }
    }
}
