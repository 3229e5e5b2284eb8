package unpuzzle.queens;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import unpuzzle.engine.placement.Landscape;
import unpuzzle.engine.plugin.Budget;

/**
 * The queens for local search: a variable is a row, and its value a column. It counts the queens on every line, so a
 * move's change takes constant time.
 *
 * <p>On a large board nothing may scan the rows or the columns. So it keeps suspects, which include a queen of every
 * attacking pair, and the columns that have fallen empty. Both are tidied only when they are drawn from.
 */
final class QueensLandscape implements Landscape {
    /** Up to here a scan is cheap, and gives exactly the textbook's choices. */
    private static final int LARGEST_SCANNED = 1024;

    /** About one random column in seven is free of both diagonals, so this many hold a few. */
    private static final int SAMPLE = 32;

    private final int size;
    private final Board fixed;
    private final Budget budget;
    private final int[] columns;
    private final int[] queensOn;

    /** For each column, its queens' rows combined by exclusive or: the row itself, where there is one. */
    private final int[] rowsIn;

    private final Bag suspects;
    private final Bag emptyColumns;
    private long penalty;

    QueensLandscape(Board start, Board fixed, Budget budget) {
        this.size = start.size();
        this.fixed = fixed;
        this.budget = budget;
        budget.reserve((long) Integer.BYTES * (Lines.count(size) + 2L * size) + size);
        columns = start.toArray();
        queensOn = new int[Lines.count(size)];
        rowsIn = new int[size];
        suspects = new Bag(budget);
        emptyColumns = new Bag(budget);
    }

    @Override
    public int variables() {
        return size;
    }

    @Override
    public void fill(RandomGenerator random) {
        for (int row = 0; row < size; row++) {
            columns[row] = columns[row] == Board.OPEN ? random.nextInt(size) : columns[row];
        }
        countAll();
    }

    @Override
    public void fillGreedily(RandomGenerator random) {
        // The counts are made afterwards, so their array can serve as scratch space until then.
        GreedyStart.fill(columns, queensOn, random, budget);
        countAll();
    }

    private void countAll() {
        Arrays.fill(queensOn, 0);
        Arrays.fill(rowsIn, 0);
        suspects.clear();
        emptyColumns.clear();
        penalty = 0;
        for (int row = 0; row < size; row++) {
            place(row, columns[row]);
            if ((row & 0xfffff) == 0xfffff) {
                budget.check();
            }
        }
        for (int i = 0; i < size && size > LARGEST_SCANNED; i++) {
            if (attackers(i) > 0) {
                suspects.add(i);
            }
            if (queensOn[i] == 0) {
                emptyColumns.add(i);
            }
        }
    }

    @Override
    public void clear() {
        Arrays.setAll(columns, fixed::column);
    }

    @Override
    public int value(int row) {
        return columns[row];
    }

    @Override
    public int choices(int row) {
        return fixed.column(row) == Board.OPEN ? size : 1;
    }

    @Override
    public int choice(int row, int index) {
        return fixed.column(row) == Board.OPEN ? index : columns[row];
    }

    @Override
    public long penalty() {
        return penalty;
    }

    private int queensSeenFrom(int row, int column) {
        return queensOn[column]
                + queensOn[Lines.rising(row, column, size)]
                + queensOn[Lines.falling(row, column, size)];
    }

    private int attackers(int row) {
        return queensSeenFrom(row, columns[row]) - Lines.KINDS;
    }

    /** Two squares of one row share no line, so the queen herself is not seen from the new one. */
    @Override
    public long delta(int row, int column) {
        return column == columns[row] ? 0 : queensSeenFrom(row, column) - attackers(row);
    }

    @Override
    public void commit(int row, int column) {
        int left = columns[row];
        penalty -= attackers(row);
        count(row, left, -1);
        if (size > LARGEST_SCANNED) {
            suspects.add(row);
            if (queensOn[column] == 1) {
                suspects.add(rowsIn[column]);
            }
            emptyColumns.add(left);
        }
        place(row, column);
    }

    private void place(int row, int column) {
        penalty += queensSeenFrom(row, column);
        count(row, column, 1);
        columns[row] = column;
    }

    private void count(int row, int column, int change) {
        queensOn[column] += change;
        queensOn[Lines.rising(row, column, size)] += change;
        queensOn[Lines.falling(row, column, size)] += change;
        rowsIn[column] ^= row;
    }

    private boolean canImprove(int row) {
        return attackers(row) > 0 && fixed.column(row) == Board.OPEN;
    }

    @Override
    public int conflicted(RandomGenerator random) {
        if (size > LARGEST_SCANNED) {
            return suspects.draw(this::canImprove, random);
        }
        int chosen = -1;
        for (int row = 0, seen = 0; row < size; row++) {
            if (canImprove(row) && random.nextInt(++seen) == 0) {
                chosen = row;
            }
        }
        return chosen;
    }

    /** Only an empty column can end a conflict without starting another; the random ones pass a conflict on. */
    @Override
    public int promising(int row, int[] out, RandomGenerator random) {
        if (size <= LARGEST_SCANNED || out.length < 2 * SAMPLE) {
            return Landscape.super.promising(row, out, random);
        }
        for (int i = 0; i < 2 * SAMPLE; i++) {
            int empty = i < SAMPLE ? emptyColumns.draw(column -> queensOn[column] == 0, random) : -1;
            out[i] = empty >= 0 ? empty : random.nextInt(size);
        }
        return 2 * SAMPLE;
    }
}
