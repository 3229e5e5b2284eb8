package unpuzzle.sudoku;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The 9x9 solver. For each band of three rows and each digit, 27 bits say where the digit may still go.
 *
 * <p>Within a band a digit takes one row of each box, so a table look-up finds all that rows and boxes imply, and
 * another what that means for the columns of the other two bands. Only the boards that have changed are looked at
 * again.
 */
final class BandSolver implements GridSolver {
    private static final int BOARDS = 27;

    /** A state is the boards, by band and digit; then for each band, the cells whose digit is not yet settled. */
    private static final int UNSETTLED = BOARDS;

    private static final int BAND = (1 << 27) - 1;
    private static final int ROW = (1 << 9) - 1;
    private static final int FIRST_OF_ROWS = 1 | 1 << 9 | 1 << 18;
    private static final int LAST_OF_ROWS = FIRST_OF_ROWS << 8;

    /** For a row's nine bits, the three boxes that they touch. */
    private static final int[] BOXES_OF_ROW = new int[512];

    /** For the nine pairs of row and box that are open, the cells of those that some whole placement uses. */
    private static final int[] PLACEABLE = new int[512];

    /** For the columns that are open, the cells of those that are the only one in their box. */
    private static final int[] CLAIMED = new int[512];

    /** For a cell, the other cells of its row. */
    private static final int[] REST_OF_ROW = new int[27];

    static {
        int[][] placements = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
        for (int bits = 0; bits < 512; bits++) {
            for (int box = 0; box < 3; box++) {
                int inBox = bits & 7 << (3 * box);
                BOXES_OF_ROW[bits] |= inBox == 0 ? 0 : 1 << box;
                CLAIMED[bits] |= Integer.bitCount(inBox) == 1 ? inBox * FIRST_OF_ROWS : 0;
            }
            for (int[] boxes : placements) {
                int pairs = 1 << boxes[0] | 8 << boxes[1] | 64 << boxes[2];
                PLACEABLE[bits] |= (bits & pairs) != pairs
                        ? 0
                        : 7 << (3 * boxes[0]) | 7 << (9 + 3 * boxes[1]) | 7 << (18 + 3 * boxes[2]);
            }
        }
        for (int cell = 0; cell < 27; cell++) {
            REST_OF_ROW[cell] = ROW << (cell / 9 * 9) & ~(1 << cell);
        }
    }

    private final Runnable onGuess;

    /** A state for each depth of guessing, made when first needed. */
    private final int[][] states = new int[82][];

    /** For each band, the unsettled cells with two candidates, as the last propagation left them. */
    private final int[] pairs = new int[3];

    private int @Nullable [] found;

    BandSolver(Runnable onGuess) {
        this.onGuess = onGuess;
    }

    @Override
    public int @Nullable [] solve(Grid grid, int barredCell, int barredNumber) {
        int[] state = load(grid);
        if (barredNumber > 0) {
            state[barredCell / 27 * 9 + barredNumber - 1] &= ~(1 << (barredCell % 27));
        }
        found = null;
        search(0, (1 << BOARDS) - 1, solution -> {
            found = solution.get();
            return true;
        });
        return found;
    }

    @Override
    public void forEachSolution(Grid grid, Predicate<Supplier<int[]>> visitor) {
        load(grid);
        search(0, (1 << BOARDS) - 1, visitor);
    }

    private int[] state(int depth) {
        if (states[depth] == null) {
            states[depth] = new int[BOARDS + 3];
        }
        return states[depth];
    }

    private int[] load(Grid grid) {
        int[] state = state(0);
        int[] byNumber = new int[10];
        for (int band = 0; band < 3; band++) {
            Arrays.fill(byNumber, 0);
            for (int cell = 0; cell < 27; cell++) {
                byNumber[grid.cells[27 * band + cell]] |= 1 << cell;
            }
            for (int digit = 0; digit < 9; digit++) {
                state[9 * band + digit] = byNumber[digit + 1] | (byNumber[0] & ~rowsWithAny(byNumber[digit + 1]));
            }
            state[UNSETTLED + band] = byNumber[0];
        }
        return state;
    }

    /**
     * All the cells of the rows that have any of these. Adding eight ones to a row's low bits carries into its last.
     */
    private static int rowsWithAny(int cells) {
        int lasts = (((cells & ~LAST_OF_ROWS) + (BAND & ~LAST_OF_ROWS)) | cells) & LAST_OF_ROWS;
        return (lasts << 1) - (lasts >> 8);
    }

    /** Tries a digit in a cell on a copy of the state, and goes on here without it. */
    private boolean search(int depth, int changedAtFirst, Predicate<Supplier<int[]>> visitor) {
        int[] state = states[depth];
        for (int changed = changedAtFirst; propagate(state, changed); ) {
            if ((state[UNSETTLED] | state[UNSETTLED + 1] | state[UNSETTLED + 2]) == 0) {
                return visitor.test(() -> numbers(state));
            }
            onGuess.run();
            int choice = chooseCell(state);
            int cell = choice & 31;
            int board = 9 * (choice >> 5);
            while ((state[board] >> cell & 1) == 0) {
                board++;
            }
            int[] guess = state(depth + 1);
            System.arraycopy(state, 0, guess, 0, state.length);
            guess[board] &= ~REST_OF_ROW[cell];
            changed = 1 << board;
            if (search(depth + 1, changed, visitor)) {
                return true;
            }
            state[board] &= ~(1 << cell);
        }
        return false;
    }

    /**
     * A band times 32 plus a cell. Of the cells with two candidates, one in the band with the most cells left to
     * decide.
     */
    private int chooseCell(int[] state) {
        int best = -1;
        for (int band = 0; band < 3; band++) {
            if (pairs[band] != 0
                    && (best < 0
                            || Integer.bitCount(state[UNSETTLED + band]) > Integer.bitCount(state[UNSETTLED + best]))) {
                best = band;
            }
        }
        return best >= 0 ? best << 5 | Integer.numberOfTrailingZeros(pairs[best]) : cellWithFewest(state);
    }

    private static int cellWithFewest(int[] state) {
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int band = 0; band < 3; band++) {
            for (int open = state[UNSETTLED + band]; open != 0 && fewest > 3; open &= open - 1) {
                int cell = Integer.numberOfTrailingZeros(open);
                int candidates = 0;
                for (int digit = 0; digit < 9; digit++) {
                    candidates += state[9 * band + digit] >> cell & 1;
                }
                if (candidates < fewest) {
                    fewest = candidates;
                    best = band << 5 | cell;
                }
            }
        }
        return best;
    }

    /** Deduces until nothing changes. {@code changed} has a bit for each board to look at. False on a contradiction. */
    private boolean propagate(int[] state, int changedAtFirst) {
        int changed = changedAtFirst;
        while (changed > 0) {
            changed = narrowBoards(state, changed) ? settleSingles(state) : -1;
        }
        return changed == 0;
    }

    private static boolean narrowBoards(int[] state, int changedAtFirst) {
        int changed = changedAtFirst;
        int later = -1;
        while (changed != 0) {
            // Round and round, so that a board gathers several changes before it is looked at again.
            int board = Integer.numberOfTrailingZeros((changed & later) != 0 ? changed & later : changed);
            later = -2 << board;
            int cells = state[board];
            cells &= PLACEABLE[
                    (BOXES_OF_ROW[cells & ROW]
                                    | BOXES_OF_ROW[cells >> 9 & ROW] << 3
                                    | BOXES_OF_ROW[cells >> 18 & ROW] << 6)
                            & 511];
            if (cells == 0) {
                return false;
            }
            int claimed = CLAIMED[(cells | cells >> 9 | cells >> 18) & ROW];
            int band = board / 9;
            changed |= remove(state, band == 2 ? board - 18 : board + 9, claimed)
                    | remove(state, band == 0 ? board + 18 : board - 9, claimed);
            // No row is empty, so one subtraction clears the first cell of each.
            int settled = cells & ~rowsWithAny(cells & (cells - FIRST_OF_ROWS)) & state[UNSETTLED + band];
            if (settled != 0) {
                state[UNSETTLED + band] ^= settled;
                for (int digit = 0; digit < 9; digit++) {
                    changed |= remove(state, 9 * band + digit, settled);
                }
            }
            state[board] = cells;
            changed &= ~(1 << board);
        }
        return true;
    }

    /** Takes cells off a board, and returns its bit if it had any of them. */
    private static int remove(int[] state, int board, int cells) {
        int lost = state[board] & cells;
        state[board] ^= lost;
        return -lost >>> 31 << board;
    }

    /** Places the digit of each cell that has one left. Returns the boards that changed, or -1 if a cell has none. */
    private int settleSingles(int[] state) {
        int changed = 0;
        for (int band = 0; band < 3; band++) {
            int once = 0;
            int twice = 0;
            int thrice = 0;
            for (int digit = 0; digit < 9; digit++) {
                int cells = state[9 * band + digit];
                thrice |= twice & cells;
                twice |= once & cells;
                once |= cells;
            }
            if (once != BAND) {
                return -1;
            }
            pairs[band] = twice & ~thrice;
            int singles = ~twice & state[UNSETTLED + band];
            for (int digit = 0; digit < 9 && singles != 0; digit++) {
                // Two singles of one digit in a row are a contradiction; one goes, and its cell is then found empty.
                int own = state[9 * band + digit] & singles;
                int rows = rowsWithAny(own);
                int firsts = own & ~(own - (rows & FIRST_OF_ROWS));
                state[9 * band + digit] &= ~rows | firsts;
                changed |= -own >>> 31 << (9 * band + digit);
            }
        }
        return changed;
    }

    private static int[] numbers(int[] state) {
        int[] numbers = new int[81];
        for (int board = 0; board < BOARDS; board++) {
            for (int cells = state[board], row = 0; row < 3; row++, cells &= cells - 1) {
                numbers[board / 9 * 27 + Integer.numberOfTrailingZeros(cells)] = board % 9 + 1;
            }
        }
        return numbers;
    }
}
