package unpuzzle.sudoku;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The 9x9 search. For each band of three rows and each digit, a board of 27 bits says where the digit may still go.
 * Subclasses lay the boards out in a state, and make the deductions.
 */
abstract class BandSolver implements GridSolver {
    static final int BAND = (1 << 27) - 1;
    static final int ROW = (1 << 9) - 1;
    static final int FIRST_OF_ROWS = 1 | 1 << 9 | 1 << 18;
    static final int LAST_OF_ROWS = FIRST_OF_ROWS << 8;

    /** Stands for all boards, where one that has changed is asked for. */
    static final int ALL_BOARDS = -1;

    /** For a cell: its row, its column within a band, and its row with its box. */
    private static final int[] ROWS = new int[32];

    private static final int[] COLUMNS = new int[32];
    private static final int[] PEERS = new int[32];

    static {
        for (int cell = 0; cell < 27; cell++) {
            ROWS[cell] = ROW << (cell / 9 * 9);
            COLUMNS[cell] = FIRST_OF_ROWS << (cell % 9);
            PEERS[cell] = ROWS[cell] | (7 * FIRST_OF_ROWS) << (cell % 9 / 3 * 3);
        }
    }

    /** For each band, as the last deduction left them: the cells that are still open, and those with two candidates. */
    final int[] open = new int[3];

    final int[] pairs = new int[3];

    private final Runnable onGuess;
    private final int stateLength;
    private final int bandStride;
    private final int digitStride;

    /** A state for each depth of guessing, made when first needed. */
    private final int[][] states = new int[82][];

    private int @Nullable [] found;

    BandSolver(Runnable onGuess, int stateLength, int bandStride, int digitStride) {
        this.onGuess = onGuess;
        this.stateLength = stateLength;
        this.bandStride = bandStride;
        this.digitStride = digitStride;
    }

    /** Deduces what it can after a change to one board, or to all. False on a contradiction. */
    abstract boolean deduce(int[] state, int changedBoard);

    /**
     * All the cells of the rows that have any of these. Adding eight ones to a row's low bits carries into its last.
     */
    static int rowsWithAny(int cells) {
        int lasts = (((cells & ~LAST_OF_ROWS) + (BAND & ~LAST_OF_ROWS)) | cells) & LAST_OF_ROWS;
        return (lasts << 1) - (lasts >> 8);
    }

    @Override
    public final int @Nullable [] solve(Grid grid, int barredCell, int barredNumber) {
        int[] state = load(grid);
        if (barredNumber > 0) {
            state[board(barredCell / 27, barredNumber - 1)] &= ~(1 << (barredCell % 27));
        }
        found = null;
        search(0, ALL_BOARDS, solution -> {
            found = solution.get();
            return true;
        });
        return found;
    }

    @Override
    public final void forEachSolution(Grid grid, Predicate<Supplier<int[]>> visitor) {
        load(grid);
        search(0, ALL_BOARDS, visitor);
    }

    private int board(int band, int digit) {
        return band * bandStride + digit * digitStride;
    }

    private int[] state(int depth) {
        if (states[depth] == null) {
            states[depth] = new int[stateLength];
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
                state[board(band, digit)] = byNumber[digit + 1] | (byNumber[0] & ~rowsWithAny(byNumber[digit + 1]));
            }
            open[band] = byNumber[0];
        }
        return state;
    }

    /** Tries a digit in a cell on a copy of the state, and goes on here without it. */
    private boolean search(int depth, int changedBoard, Predicate<Supplier<int[]>> visitor) {
        int[] state = states[depth];
        for (int board = changedBoard; deduce(state, board); ) {
            if ((open[0] | open[1] | open[2]) == 0) {
                return visitor.test(() -> numbers(state));
            }
            onGuess.run();
            int choice = (pairs[0] | pairs[1] | pairs[2]) != 0 ? busiestPair() : cellWithFewest(state);
            int cell = choice & 31;
            board = board(choice >> 5 & 3, 0);
            while ((state[board] >> cell & 1) == 0) {
                board += digitStride;
            }
            int[] guess = state(depth + 1);
            System.arraycopy(state, 0, guess, 0, state.length);
            guess[board] &= ~ROWS[cell] | 1 << cell;
            if (search(depth + 1, board, visitor)) {
                return true;
            }
            state[board] &= ~(1 << cell);
        }
        return false;
    }

    /** A band times 32 plus a cell. Of those with two candidates, the one that sees most open cells settles most. */
    private int busiestPair() {
        int best = 0;
        for (int band = 0; band < 3; band++) {
            int here = open[band];
            int next = open[(band + 1) % 3];
            int last = open[(band + 2) % 3];
            for (int rest = pairs[band]; rest != 0; rest &= rest - 1) {
                int cell = Integer.numberOfTrailingZeros(rest) & 31;
                int seen = Integer.bitCount(here & PEERS[cell])
                        + Integer.bitCount(next & COLUMNS[cell])
                        + Integer.bitCount(last & COLUMNS[cell]);
                best = Math.max(best, seen << 7 | band << 5 | cell);
            }
        }
        return best;
    }

    private int cellWithFewest(int[] state) {
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int band = 0; band < 3; band++) {
            for (int rest = open[band]; rest != 0 && fewest > 3; rest &= rest - 1) {
                int cell = Integer.numberOfTrailingZeros(rest);
                int candidates = 0;
                for (int digit = 0; digit < 9; digit++) {
                    candidates += state[board(band, digit)] >> cell & 1;
                }
                if (candidates < fewest) {
                    fewest = candidates;
                    best = band << 5 | cell;
                }
            }
        }
        return best;
    }

    private int[] numbers(int[] state) {
        int[] numbers = new int[81];
        for (int band = 0; band < 3; band++) {
            for (int digit = 0; digit < 9; digit++) {
                for (int cells = state[board(band, digit)], row = 0; row < 3; row++, cells &= cells - 1) {
                    numbers[27 * band + Integer.numberOfTrailingZeros(cells)] = digit + 1;
                }
            }
        }
        return numbers;
    }
}
