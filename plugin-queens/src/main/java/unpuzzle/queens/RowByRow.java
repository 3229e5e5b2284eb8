package unpuzzle.queens;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import unpuzzle.engine.plugin.Budget;

/** Visits the completions of a board in dictionary order. */
final class RowByRow {
    /** Shares are dealt out once this many open rows are filled. */
    private static final int OPEN_ROWS_BEFORE_SHARING = 3;

    private final Budget budget;
    private final Predicate<int[]> visitor;
    private final int[] columns;

    /** For each row, the squares that the fixed queens leave. */
    private final int[] allowed;

    private final int sharingRow;
    private int share;
    private int shares;
    private int dealt;

    /** The visitor returns true to end the search. */
    RowByRow(Board fixed, Budget budget, Predicate<int[]> visitor) {
        this.budget = budget;
        this.visitor = visitor;
        int size = fixed.size();
        columns = new int[size];
        allowed = new int[size];
        Arrays.fill(allowed, (int) ((1L << size) - 1));
        for (int row = 0; row < size; row++) {
            for (int other = 0; other < size && fixed.column(row) != Board.OPEN; other++) {
                long queen = 1L << fixed.column(row);
                int apart = Math.abs(other - row);
                allowed[other] &= (int) (apart == 0 ? queen : ~(queen | queen << apart | queen >> apart));
            }
        }
        sharingRow = IntStream.range(0, size)
                .filter(row -> fixed.column(row) == Board.OPEN)
                .skip(OPEN_ROWS_BEFORE_SHARING)
                .findFirst()
                .orElse(0);
    }

    /** Searches one of several shares, and says whether the visitor ended it. */
    boolean search(int ownShare, int allShares) {
        share = ownShare;
        shares = allShares;
        return search(0, 0, 0, 0);
    }

    private boolean search(int row, int taken, int leftwards, int rightwards) {
        if (row == columns.length) {
            return visitor.test(columns);
        }
        if (row == sharingRow && dealt++ % shares != share) {
            return false;
        }
        int open = allowed[row] & ~(taken | leftwards | rightwards);
        budget.spend(1, Integer.bitCount(open));
        for (; open != 0; open &= open - 1) {
            int queen = Integer.lowestOneBit(open);
            columns[row] = Integer.numberOfTrailingZeros(queen);
            if (search(row + 1, taken | queen, (leftwards | queen) >>> 1, (rightwards | queen) << 1)) {
                return true;
            }
        }
        return false;
    }
}
