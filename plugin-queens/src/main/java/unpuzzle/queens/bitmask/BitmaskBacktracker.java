package unpuzzle.queens.bitmask;

import java.util.Arrays;
import java.util.List;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Findings;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.SearchTree;
import unpuzzle.engine.plugin.Tally;
import unpuzzle.queens.model.Board;
import unpuzzle.queens.model.Symmetry;

/**
 * Bitmask backtracking that visits the completions of a board in lexicographic order. {@link TopRows} draws the masks.
 */
final class BitmaskBacktracker implements SearchTree {
    private final BoardOfUpTo32 board;
    private final boolean counts;
    private final int[] columns;

    /** For each row, the squares that the fixed queens allow. */
    private final int[] allowed;

    /** It either counts the completions, or stops at the first. */
    BitmaskBacktracker(BoardOfUpTo32 board, boolean counts) {
        this.board = board;
        this.counts = counts;
        Board fixed = board.fixed();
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
    }

    @Override
    public List<String> branches(List<String> path, long bound) {
        return path.size() == columns.length ? List.of() : new TopRows(path).branches(allowed[path.size()]);
    }

    @Override
    public Findings search(List<String> path, long bound, Budget budget, Tally tally) {
        TopRows top = new TopRows(path);
        System.arraycopy(top.columns, 0, columns, 0, path.size());
        return search(path.size(), top.taken, top.leftDiagonals, top.rightDiagonals, budget, tally)
                ? Findings.solved(Outcome.filled(columns.clone()))
                : Findings.exhausted();
    }

    /** Returns whether the search ends with the solution in {@link #columns}. */
    private boolean search(int row, int taken, int leftDiagonals, int rightDiagonals, Budget budget, Tally tally) {
        if (row == columns.length) {
            if (counts && (!board.unique() || Symmetry.isCanonical(columns, board.fixed()))) {
                tally.found(columns::clone);
            }
            return !counts;
        }
        int safe = allowed[row] & ~(taken | leftDiagonals | rightDiagonals);
        budget.spend(1, Integer.bitCount(safe));
        for (; safe != 0; safe &= safe - 1) {
            int queen = Integer.lowestOneBit(safe);
            columns[row] = Integer.numberOfTrailingZeros(queen);
            if (search(
                    row + 1,
                    taken | queen,
                    (leftDiagonals | queen) >>> 1,
                    (rightDiagonals | queen) << 1,
                    budget,
                    tally)) {
                return true;
            }
        }
        return false;
    }
}
