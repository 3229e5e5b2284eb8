package unpuzzle.sudoku;

/**
 * The 9x9 deductions, a board at a time.
 *
 * <p>Within a band a digit takes one row of each box, so a table look-up finds all that rows and boxes imply, and
 * another what that means for the columns of the other two bands. Only the boards that have changed are looked at
 * again.
 */
final class ScalarBands extends BandSolver {
    private static final int BOARDS = 27;

    /** A state is the boards, by band and digit; then for each band, the cells whose digit is not yet settled. */
    private static final int UNSETTLED = BOARDS;

    /** For a row's nine bits, the three boxes that they touch. */
    private static final int[] BOXES_OF_ROW = new int[512];

    /** For the nine pairs of row and box that are open, the cells of those that some whole placement uses. */
    private static final int[] PLACEABLE = new int[512];

    /** For the columns that are open, the cells of those that are the only one in their box. */
    private static final int[] CLAIMED = new int[512];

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
    }

    ScalarBands(Runnable onGuess) {
        super(onGuess, BOARDS + 3, 9, 1);
    }

    /** Goes on until nothing changes, with a bit for each board to look at. */
    @Override
    boolean deduce(int[] state, int changedBoard) {
        int changed = 1 << changedBoard;
        if (changedBoard == ALL_BOARDS) {
            changed = (1 << BOARDS) - 1;
            System.arraycopy(open, 0, state, UNSETTLED, open.length);
        }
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
            open[band] = twice;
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
}
