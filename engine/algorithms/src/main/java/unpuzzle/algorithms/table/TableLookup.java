package unpuzzle.algorithms.table;

import java.util.Arrays;
import java.util.List;
import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.engine.path.Ranked;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.table.DistanceTable;

/**
 * Retrograde analysis: a table holds the exact distance of every state from the goals, so solving needs no search.
 *
 * <ul>
 *   <li>Complete: yes, if every step costs 1 and the distance fits in the table. Otherwise it gives up.
 *   <li>Optimal: yes.
 *   <li>Memory: one byte for every state of the puzzle. The table is built once, and cached on disk.
 * </ul>
 *
 * <pre>{@code
 * table = breadth-first search from the goals, over all states
 * distance = table[start]
 * if there is none: return unsolvable
 * repeat distance times:
 *     make the move to the child with the least table[child]
 * }</pre>
 */
public final class TableLookup extends NamedAlgorithm {
    public TableLookup() {
        super("table", "Look-ups in a table of all distances: for many instances of a small puzzle", """
                A breadth-first search from the goals fills a table with a byte for every state, which is
                cached on disk. Each answer then takes a few look-ups per step, and is optimal.""", Ranked.class);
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
        DistanceTable table = run.budget().table(space.name(), () -> new IdentityAbstraction(run.view(Ranked.class)));
        int distance = table.distance(space.rank());
        if (distance == DistanceTable.UNREACHABLE) {
            return Outcome.unsolvable("it is not among the states from which a goal can be reached");
        }
        if (distance == DistanceTable.FAR) {
            return Outcome.gaveUp("a table holds no distance above " + (DistanceTable.FAR - 1));
        }
        String[] steps = new String[distance];
        int[] moves = new int[space.maxMoves()];
        for (int g = 0; g < distance; g++) {
            if (run.trace().isOn()) {
                run.trace().push(Arrays.asList(steps).subList(0, g), g, distance - g);
                run.trace().pop(Arrays.asList(steps).subList(0, g), g, distance - g);
            }
            steps[g] = stepToNearestChild(space, table, moves, run.budget());
        }
        return Outcome.solved(List.of(steps), true);
    }

    private static String stepToNearestChild(Ranked space, DistanceTable table, int[] moves, Budget budget) {
        int count = space.moves(moves);
        budget.spend(1, count);
        int move = moves[nearestChild(space, table, moves, count)];
        String step = space.step(move);
        space.apply(move);
        return step;
    }

    /**
     * Returns the index of the first move to a child of the least distance. It takes the minimum of (distance in the
     * high 32 bits, index in the low 32) without a branch, so that the cache misses of the look-ups overlap.
     */
    private static int nearestChild(Ranked space, DistanceTable table, int[] moves, int count) {
        long best = Long.MAX_VALUE >> 1;
        for (int i = 0; i < count; i++) {
            long difference = ((long) table.distance(space.rankAfter(moves[i])) << 32 | i) - best;
            best += difference & (difference >> 63);
        }
        return (int) best;
    }
}
