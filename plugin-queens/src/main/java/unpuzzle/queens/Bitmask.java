package unpuzzle.queens;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import unpuzzle.engine.plugin.Counter;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.Tally;

/** Backtracking row by row, with the attacked squares of the next row in three bit masks. */
public final class Bitmask implements Counter {
    static final int LARGEST = Integer.SIZE;

    /** Smaller boards are counted sooner than threads start. */
    private static final int SMALLEST_SHARED = 9;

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
                For boards of up to 32 rows. On an empty board it searches about an eighth of the solutions, and
                weighs each by its symmetries. With --print or --max it goes through them in order, on one thread.""";
    }

    @Override
    public Set<Class<?>> needs() {
        return Set.of(BoardOfUpTo32.class);
    }

    @Override
    public Outcome solve(Run run) {
        List<int[]> found = new ArrayList<>();
        boolean solved = new RowByRow(
                        run.view(BoardOfUpTo32.class).fixed(), run.budget(), columns -> found.add(columns.clone()))
                .search(0, 1);
        return solved
                ? Outcome.filled(found.get(0))
                : Outcome.unsolvable("every way to fill the open rows leads to an attack");
    }

    @Override
    public void count(Run run, Tally tally) {
        BoardOfUpTo32 board = run.view(BoardOfUpTo32.class);
        Board fixed = board.fixed();
        Predicate<int[]> visitor = columns -> {
            if (!board.unique() || Symmetry.isFirstOfItsKind(columns, fixed)) {
                tally.found(columns::clone);
            }
            return false;
        };
        if (tally.wantsEach() || fixed.size() < SMALLEST_SHARED) {
            new RowByRow(fixed, run.budget(), visitor).search(0, 1);
        } else if (fixed.isEmpty()) {
            new SymmetricCount(fixed.size(), board.unique(), tally).run(run);
        } else {
            int shares = 64;
            run.inParallel(shares, (budget, share) -> new RowByRow(fixed, budget, visitor).search(share, shares));
        }
    }
}
