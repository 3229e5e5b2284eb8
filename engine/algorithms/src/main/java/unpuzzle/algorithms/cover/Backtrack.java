package unpuzzle.algorithms.cover;

import java.util.Arrays;
import unpuzzle.engine.placement.ExactCover;
import unpuzzle.engine.plugin.Budget;

/** Backtracking with forward checking: branches on the item that has the fewest options left. */
public final class Backtrack extends CoverAlgorithm {
    public Backtrack() {
        super("backtrack", "Backtracking, tightest choice first; also counts", """
                Each choice rules out the options that clash with it. The next is made where the fewest are
                left, so a dead end shows at once. It solves, proves that there is no solution, and counts.""");
    }

    @Override
    boolean search(ExactCover problem, Budget budget, Visitor visitor) {
        return new Search(problem, budget, visitor).search(0);
    }

    private static final class Search {
        private final Budget budget;
        private final Visitor visitor;
        private final int[][] itemsOf;
        private final int[][] optionsOf;
        private final int[] optionsLeft;
        private final boolean[] covered;
        private final boolean[] ruledOut;
        private final int[] chosen;

        /** The options ruled out, in order, so that a choice can be taken back. */
        private final int[] history;

        private int historySize;

        Search(ExactCover problem, Budget budget, Visitor visitor) {
            this.budget = budget;
            this.visitor = visitor;
            itemsOf = itemsByOption(problem, budget, 3 * Integer.BYTES);
            optionsLeft = new int[problem.primaryItems() + problem.secondaryItems()];
            for (int[] items : itemsOf) {
                for (int item : items) {
                    optionsLeft[item]++;
                }
            }
            optionsOf = new int[optionsLeft.length][];
            Arrays.setAll(optionsOf, item -> new int[optionsLeft[item]]);
            int[] listed = new int[optionsLeft.length];
            for (int option = 0; option < itemsOf.length; option++) {
                for (int item : itemsOf[option]) {
                    optionsOf[item][listed[item]++] = option;
                }
            }
            covered = new boolean[optionsLeft.length];
            ruledOut = new boolean[itemsOf.length];
            history = new int[itemsOf.length];
            chosen = new int[problem.primaryItems()];
        }

        boolean search(int depth) {
            int item = tightestItem();
            if (item < 0) {
                return visitor.visit(chosen, depth);
            }
            visitor.pass(chosen, depth);
            budget.spend(1, optionsLeft[item]);
            for (int option : optionsOf[item]) {
                if (ruledOut[option]) {
                    continue;
                }
                int mark = historySize;
                chosen[depth] = option;
                choose(option);
                if (search(depth + 1)) {
                    return true;
                }
                takeBack(option, mark);
            }
            return false;
        }

        /** The uncovered primary item with the fewest options, or -1 if all are covered. */
        private int tightestItem() {
            int tightest = -1;
            int fewest = Integer.MAX_VALUE;
            for (int item = 0; item < chosen.length && fewest > 0; item++) {
                if (!covered[item] && optionsLeft[item] < fewest) {
                    tightest = item;
                    fewest = optionsLeft[item];
                }
            }
            return tightest;
        }

        private void choose(int option) {
            for (int item : itemsOf[option]) {
                covered[item] = true;
                for (int rival : optionsOf[item]) {
                    if (!ruledOut[rival]) {
                        history[historySize++] = rival;
                        setRuledOut(rival, true);
                    }
                }
            }
        }

        private void takeBack(int option, int mark) {
            while (historySize > mark) {
                setRuledOut(history[--historySize], false);
            }
            for (int item : itemsOf[option]) {
                covered[item] = false;
            }
        }

        private void setRuledOut(int option, boolean out) {
            ruledOut[option] = out;
            for (int item : itemsOf[option]) {
                optionsLeft[item] += out ? -1 : 1;
            }
        }
    }
}
