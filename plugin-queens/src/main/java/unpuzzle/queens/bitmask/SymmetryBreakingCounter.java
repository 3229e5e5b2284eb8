package unpuzzle.queens.bitmask;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Findings;
import unpuzzle.engine.plugin.SearchTree;
import unpuzzle.engine.plugin.Tally;

/**
 * Counts the solutions of an empty board by bitmask backtracking with symmetry breaking, which visits about one
 * solution in eight. {@link TopRows} draws the masks.
 *
 * <p>Each of the four edges of the board holds a queen, at some distance from the nearer corner. Call the smallest of
 * these distances the margin. Every solution can be rotated or reflected so that a queen with the margin is in the left
 * half of the top row, and only such boards are searched. The queens of the other edges must then be at least as far
 * from the corners, which prunes the search. With a margin of 2, the squares marked x are ruled out:
 *
 * <pre>
 * x x Q . . . x x
 * x . . . . . . x
 * . . . . . . . .
 * . . . . . . . .
 * . . . . . . . .
 * . . . . . . . .
 * x . . . . . . x
 * x x . . . . x x
 * </pre>
 *
 * <p>If k edges have a queen at exactly the margin, the search finds k of the solution's eight images, so each counts
 * for 8 / k. A queen in the corner is on two edges. The two images with that queen at the top left are reflections of
 * each other in the diagonal, and only one of them is searched.
 *
 * <p>To count up to symmetry, Burnside's lemma multiplies each weight by the number of rotations that leave the
 * solution unchanged, divided by 8.
 */
final class SymmetryBreakingCounter implements SearchTree {
    /** Weights are counted in twelfths of a solution, so that dividing by any k from 1 to 4 is exact. */
    private static final int TWELFTHS = 12;

    /** A subtree of this many rows takes microseconds, so its nodes are charged to the budget all at once. */
    private static final int UNMETERED_ROWS = 10;

    private final int size;
    private final boolean unique;

    SymmetryBreakingCounter(int size, boolean unique) {
        this.size = size;
        this.unique = unique;
    }

    /** The subtrees count twelfths. This adds them to a tally of solutions, and carries the remainder. */
    static LongConsumer addingTwelfthsTo(Tally tally) {
        long[] remainder = {0};
        return twelfths -> {
            tally.add((remainder[0] + twelfths) / TWELFTHS);
            remainder[0] = (remainder[0] + twelfths) % TWELFTHS;
        };
    }

    @Override
    public List<String> branches(List<String> path, long bound) {
        TopRows top = new TopRows(path);
        return switch (path.size()) {
            case 0 -> top.branches((1 << (size / 2)) - 1);
            case 1 -> top.branches(wholeRow());
            default ->
                size - path.size() <= UNMETERED_ROWS ? List.of() : top.branches(new Subtree(top).allowed[path.size()]);
        };
    }

    @Override
    public Findings search(List<String> path, long bound, Budget budget, Tally tally) {
        if (path.size() >= 2) {
            new Subtree(new TopRows(path)).count(budget, tally);
        } else {
            for (String branch : branches(path, bound)) {
                search(Stream.concat(path.stream(), Stream.of(branch)).toList(), bound, budget, tally);
            }
        }
        return Findings.exhausted();
    }

    private int wholeRow() {
        return (int) ((1L << size) - 1);
    }

    /** The boards that begin with two or more given rows. The first two queens decide which squares are ruled out. */
    private final class Subtree {
        private final int margin;
        private final int last = size - 1;
        private final int edges = 1 | 1 << last;

        /** For each row, the squares that its queen may use. */
        private final int[] allowed = new int[size];

        /**
         * For each row, the columns that must be taken above it. These are the edge columns, in the rows too near the
         * bottom to use them.
         */
        private final int[] required = new int[size];

        private final int[] queens = new int[size];
        private long twelfths;
        private int nodes;

        Subtree(TopRows top) {
            margin = top.columns[0];
            int secondColumn = top.columns[1];
            Arrays.fill(allowed, wholeRow());
            for (int row = 1; row <= last; row++) {
                if (margin == 0) {
                    // Of the two images, keep the one in which the queen of column 1 is farther from the corner than
                    // the queen of row 1.
                    allowed[row] &= row < secondColumn ? ~2 : -1;
                } else if (row < margin || row > last - margin) {
                    allowed[row] &= ~edges;
                    required[row] = row > margin ? edges : 0;
                }
            }
            allowed[last] &= (int) ((1L << (size - margin)) - (1L << margin));
            for (int row = 1; row < top.columns.length; row++) {
                allowed[row] &= 1 << top.columns[row];
            }
        }

        void count(Budget budget, Tally tally) {
            try {
                searchWithBudget(0, 1 << margin, 0, 0, 0, budget);
            } finally {
                // At a limit, what has been counted so far is still reported.
                tally.add(twelfths);
            }
        }

        private void searchWithBudget(
                int row, int safe, int taken, int leftDiagonals, int rightDiagonals, Budget budget) {
            if (size - row <= UNMETERED_ROWS) {
                nodes = 0;
                search(row, safe, taken, leftDiagonals, rightDiagonals);
                budget.spend(nodes, nodes);
                return;
            }
            for (int rest = safe; rest != 0; rest &= rest - 1) {
                int queen = rest & -rest;
                queens[row] = queen;
                int left = (leftDiagonals | queen) >>> 1;
                int right = (rightDiagonals | queen) << 1;
                searchWithBudget(
                        row + 1,
                        allowed[row + 1] & ~(taken | queen | left | right),
                        taken | queen,
                        left,
                        right,
                        budget);
            }
        }

        /** The inner loop. Most queens leave the next row no safe square, so that is tested before recursing. */
        private void search(int row, int safe, int taken, int leftDiagonals, int rightDiagonals) {
            nodes++;
            int free = allowed[row + 1] & ~taken;
            int missing = required[row + 1] & ~taken;
            for (int rest = missing == 0 ? safe : safe & missing; rest != 0; rest &= rest - 1) {
                int queen = rest & -rest;
                int left = (leftDiagonals | queen) >>> 1;
                int right = (rightDiagonals | queen) << 1;
                int next = free & ~(queen | left | right);
                if (next != 0) {
                    queens[row] = queen;
                    if (row + 1 == last) {
                        queens[last] = next;
                        twelfths += weight();
                    } else {
                        search(row + 1, next, taken | queen, left, right);
                    }
                }
            }
        }

        private int weight() {
            int images = 1;
            if (margin > 0) {
                images += Integer.bitCount(queens[margin] & edges)
                        + Integer.bitCount(queens[last - margin] & edges)
                        + Integer.bitCount(queens[last] & (1 << margin | 1 << (last - margin)));
            }
            return TWELFTHS / images * (unique ? invariantRotations() : 8);
        }

        private int invariantRotations() {
            boolean half = true;
            boolean quarter = true;
            for (int row = 0; row <= last && half; row++) {
                int column = Integer.numberOfTrailingZeros(queens[row]);
                half = queens[last - row] == 1 << (last - column);
                quarter &= queens[column] == 1 << (last - row);
            }
            return !half ? 1 : quarter ? 4 : 2;
        }
    }
}
