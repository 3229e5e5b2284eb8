package unpuzzle.algorithms.table;

import java.util.Arrays;
import java.util.List;
import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.engine.path.Ranked;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.table.DistanceTable;

/** Finds every state's distance once. After that, a solution is a walk that always steps one nearer. */
public final class Table extends NamedAlgorithm {
    public Table() {
        super("table", "All distances once, then look-ups: for many instances of a small puzzle", """
                A breadth-first search from the goals fills a table with a byte for every state, which is
                cached on disk. Each answer then takes a few look-ups a step, and is optimal.""", Ranked.class);
    }

    @Override
    public Outcome solve(Run run) {
        Ranked space = run.view(Ranked.class);
        if (space.isGoal()) {
            return Outcome.solved(List.of(), true);
        }
        if (!space.hasUnitCosts()) {
            return Outcome.gaveUp("a table counts steps, and this puzzle's steps differ in cost");
        }
        DistanceTable table = run.budget().table(space.name(), () -> new WholeSpace(run.view(Ranked.class)));
        int distance = table.distance(space.rank());
        if (distance == DistanceTable.UNREACHABLE) {
            return Outcome.unsolvable("it is not among the states from which a goal can be reached");
        }
        if (distance == DistanceTable.FAR) {
            return Outcome.gaveUp("a table holds no distance above " + (DistanceTable.FAR - 1));
        }
        String[] steps = new String[distance];
        int[] moves = new int[space.maxMoves()];
        for (int made = 0; made < distance; made++) {
            if (run.trace().isOn()) {
                run.trace().push(Arrays.asList(steps).subList(0, made), made, distance - made);
                run.trace().pop(Arrays.asList(steps).subList(0, made), made, distance - made);
            }
            int count = space.moves(moves);
            run.budget().spend(1, count);
            int move = moves[nearest(space, table, moves, count)];
            steps[made] = space.step(move);
            space.apply(move);
        }
        return Outcome.solved(List.of(steps), true);
    }

    /** The first of the moves that lead nearest. Looking at all, with no branch, lets their cache misses overlap. */
    private static int nearest(Ranked space, DistanceTable table, int[] moves, int count) {
        long best = Long.MAX_VALUE >> 1;
        for (int i = 0; i < count; i++) {
            long lead = ((long) table.distance(space.rankAfter(moves[i])) << 32 | i) - best;
            best += lead & (lead >> 63);
        }
        return (int) best;
    }
}
