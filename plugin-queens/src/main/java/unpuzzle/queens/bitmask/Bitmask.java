package unpuzzle.queens.bitmask;

import java.util.List;
import java.util.Set;
import unpuzzle.engine.plugin.Counter;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.SearchTree;
import unpuzzle.engine.plugin.Splittable;
import unpuzzle.engine.plugin.Tally;

/**
 * The {@code bitmask} algorithm: backtracking row by row, with the attacked squares of the next row in three bit masks.
 * It counts the solutions of an empty board with {@link SymmetryBreakingCounter}, and uses {@link BitmaskBacktracker}
 * for everything else.
 */
public final class Bitmask implements Counter, Splittable {
    /** A smaller board is counted in less time than it takes to start threads. */
    private static final int MIN_PARALLEL_SIZE = 9;

    @Override
    public String name() {
        return "bitmask";
    }

    @Override
    public String summary() {
        return "Counts queens with bit masks and symmetry, on all cores";
    }

    @Override
    public String description() {
        return """
                For boards of up to 32 rows. On an empty board it finds about an eighth of the solutions, and
                counts the rest by symmetry. With --print or --max it visits them all in order, on one thread.""";
    }

    @Override
    public Set<Class<?>> needs() {
        return Set.of(BoardOfUpTo32.class);
    }

    @Override
    public Outcome solve(Run run) {
        return run.searchTree(tree(Use.SOLVE, run), Long.MAX_VALUE)
                .solution()
                .orElse(Outcome.unsolvable("every way to fill the open rows leads to an attack"));
    }

    @Override
    public void count(Run run, Tally tally) {
        BoardOfUpTo32 board = run.view(BoardOfUpTo32.class);
        if (tally.wantsEach() || board.fixed().size() < MIN_PARALLEL_SIZE) {
            new BitmaskBacktracker(board, true).search(List.of(), Long.MAX_VALUE, run.budget(), tally);
        } else {
            SearchTree tree = tree(Use.COUNT, run);
            run.countTree(
                    tree,
                    tree instanceof SymmetryBreakingCounter
                            ? SymmetryBreakingCounter.addingTwelfthsTo(tally)
                            : tally::add);
        }
    }

    @Override
    public SearchTree tree(Use use, Run run) {
        BoardOfUpTo32 board = run.view(BoardOfUpTo32.class);
        return use == Use.COUNT && board.fixed().isEmpty()
                ? new SymmetryBreakingCounter(board.fixed().size(), board.unique())
                : new BitmaskBacktracker(board, use == Use.COUNT);
    }
}
