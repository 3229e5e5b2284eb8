package unpuzzle.queens;

import java.util.Arrays;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.Tally;

/**
 * Counts the solutions of an empty board by searching about one in eight.
 *
 * <p>Each of the four borders holds a queen, at some distance from its nearer corner. Turn the board so that the least
 * such distance, the margin, is in the top row on the left; then the other borders' queens keep that margin too, which
 * prunes. If k borders have exactly the margin, k of a solution's eight images are found, so each counts 8 / k. A queen
 * in the corner is on two borders; her two images differ by a reflection, and only one of them is searched.
 *
 * <p>Up to symmetry, Burnside's lemma weighs each solution by the rotations that leave it unchanged, over 8.
 */
final class SymmetricCount {
    /** Weights are in twelfths, which k of 1 to 4 divides. */
    private static final int PARTS = 12;

    /** A subtree of so many rows takes microseconds, so the budget is told above it and never inside. */
    private static final int UNMETERED_ROWS = 10;

    private final int size;
    private final boolean unique;
    private final Tally tally;
    private long partsOver;

    SymmetricCount(int size, boolean unique, Tally tally) {
        this.size = size;
        this.unique = unique;
        this.tally = tally;
    }

    /** A task is the columns of the first two queens. */
    void run(Run run) {
        run.inParallel(size / 2 * size, (budget, task) -> {
            if (Math.abs(task / size - task % size) > 1) {
                new Task(task / size, task % size, budget).run();
            }
        });
    }

    private synchronized void report(long parts) {
        tally.add((partsOver + parts) / PARTS);
        partsOver = (partsOver + parts) % PARTS;
    }

    private final class Task {
        private final int margin;
        private final Budget budget;
        private final int last = size - 1;
        private final int edges = 1 | 1 << last;

        /** For each row: the squares that it may use, and the columns that must be taken by then. */
        private final int[] allowed = new int[size];

        private final int[] required = new int[size];
        private final int[] queens = new int[size];
        private long parts;
        private int nodes;

        Task(int margin, int second, Budget budget) {
            this.margin = margin;
            this.budget = budget;
            Arrays.fill(allowed, (int) ((1L << size) - 1));
            for (int row = 1; row <= last; row++) {
                if (margin == 0) {
                    // Of the two images, the one whose queen in column 1 is farther from the corner than row 1's.
                    allowed[row] &= row < second ? ~2 : -1;
                } else if (row < margin || row > last - margin) {
                    allowed[row] &= ~edges;
                    required[row] = row > margin ? edges : 0;
                }
            }
            allowed[last] &= (int) ((1L << (size - margin)) - (1L << margin));
            allowed[1] &= 1 << second;
        }

        void run() {
            metered(0, 1 << margin, 0, 0, 0);
            report(parts);
        }

        private void metered(int row, int open, int taken, int leftwards, int rightwards) {
            if (size - row <= UNMETERED_ROWS) {
                nodes = 0;
                search(row, open, taken, leftwards, rightwards);
                budget.spend(nodes, nodes);
                return;
            }
            for (int rest = open; rest != 0; rest &= rest - 1) {
                int queen = rest & -rest;
                queens[row] = queen;
                int left = (leftwards | queen) >>> 1;
                int right = (rightwards | queen) << 1;
                metered(row + 1, allowed[row + 1] & ~(taken | queen | left | right), taken | queen, left, right);
            }
        }

        /** Most queens leave the next row no square, which is seen here without a call. */
        private void search(int row, int open, int taken, int leftwards, int rightwards) {
            nodes++;
            int free = allowed[row + 1] & ~taken;
            int lacking = required[row + 1] & ~taken;
            for (int rest = lacking == 0 ? open : open & lacking; rest != 0; rest &= rest - 1) {
                int queen = rest & -rest;
                int left = (leftwards | queen) >>> 1;
                int right = (rightwards | queen) << 1;
                int next = free & ~(queen | left | right);
                if (next != 0) {
                    queens[row] = queen;
                    if (row + 1 == last) {
                        queens[last] = next;
                        parts += weight();
                    } else {
                        search(row + 1, next, taken | queen, left, right);
                    }
                }
            }
        }

        private int weight() {
            int images = margin == 0
                    ? 1
                    : 1
                            + Integer.bitCount(queens[margin] & edges)
                            + Integer.bitCount(queens[last - margin] & edges)
                            + Integer.bitCount(queens[last] & (1 << margin | 1 << (last - margin)));
            return PARTS / images * (unique ? rotationsThatKeepIt() : 8);
        }

        private int rotationsThatKeepIt() {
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
