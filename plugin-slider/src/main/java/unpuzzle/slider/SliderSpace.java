package unpuzzle.slider;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.path.KeyLayout;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.path.Reversible;

/**
 * The fast view of a board of any size. A move is the blank's cell times four plus its direction, so that one number
 * indexes every table, and it is also the context after the move. The estimate changes by difference.
 */
class SliderSpace implements Reversible, Pruned {
    /** The table of changes grows with the square of the board, and pays only while it stays in cache. */
    private static final int MOST_TABULATED_CELLS = 100;

    final Board goal;
    final int[] tiles;

    /** The cell that each move takes the blank to, or -1. */
    final int[] targets;

    private final Heuristic heuristic;
    private final Notation notation;
    private final byte @Nullable [] shares;
    private final byte @Nullable [] changes;
    private final int[][] branches;
    private final KeyLayout packing;

    private int blank;
    private int estimate;

    SliderSpace(Board start, Board goal, Heuristic heuristic, Notation notation) {
        this.goal = goal;
        this.heuristic = heuristic;
        this.notation = notation;
        tiles = start.tiles.clone();
        blank = start.places[Board.BLANK];
        targets = new int[tiles.length * 4];
        for (int move = 0; move < targets.length; move++) {
            targets[move] = goal.neighbour(move >> 2, direction(move));
        }
        branches = new int[targets.length + tiles.length][];
        packing = KeyLayout.uniform(tiles.length, tiles.length);
        boolean tabulated = tiles.length <= MOST_TABULATED_CELLS;
        shares = tabulated ? tabulate(tiles.length, (cell, tile) -> heuristic.share(tile, cell, goal)) : null;
        changes = tabulated
                ? tabulate(targets.length, (move, tile) -> targets[move] < 0 ? 0 : countChange(move, tile))
                : null;
        estimate = countEstimate();
    }

    static Direction direction(int move) {
        return Direction.ALL.get(move & 3);
    }

    private byte[] tabulate(int entries, IntBinaryOperator byEntryAndTile) {
        byte[] table = new byte[entries * tiles.length];
        for (int i = 0; i < table.length; i++) {
            table[i] = (byte) byEntryAndTile.applyAsInt(i / tiles.length, i % tiles.length);
        }
        return table;
    }

    private int countChange(int move, int tile) {
        int from = targets[move];
        int to = move >> 2;
        return heuristic.share(tile, to, goal)
                - heuristic.share(tile, from, goal)
                + heuristic.share(Board.BLANK, from, goal)
                - heuristic.share(Board.BLANK, to, goal);
    }

    /** How a move of this tile, not yet made, changes the estimate. */
    int change(int move, int tile) {
        return changes != null ? changes[move * tiles.length + tile] : countChange(move, tile);
    }

    @Override
    public final int maxMoves() {
        return 4;
    }

    @Override
    public final int moves(int[] out) {
        int count = 0;
        for (int move = blank * 4; move < blank * 4 + 4; move++) {
            if (targets[move] >= 0) {
                out[count++] = move;
            }
        }
        return count;
    }

    @Override
    public final int apply(int move) {
        int from = targets[move];
        int tile = tiles[from];
        int change = change(move, tile);
        tiles[move >> 2] = tile;
        tiles[from] = Board.BLANK;
        blank = from;
        estimate += change;
        return change;
    }

    @Override
    public final void undo(int move, int change) {
        int to = move >> 2;
        tiles[targets[move]] = tiles[to];
        tiles[to] = Board.BLANK;
        blank = to;
        estimate -= change;
    }

    @Override
    public final boolean isGoal() {
        // Each of the slider's heuristics counts every misplaced tile.
        return estimate == 0;
    }

    @Override
    public final String step(int move) {
        return notation.step(direction(move));
    }

    @Override
    public final boolean hasUnitCosts() {
        return true;
    }

    @Override
    public final int estimate() {

        return estimate;
    }

    /** This runs at every unpacking, so the shares come from a table where there is one. */
    private int countEstimate() {
        if (shares == null || heuristic == Heuristic.LINEAR_CONFLICT) {
            return heuristic.estimate(tiles, goal);
        }
        int sum = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            sum += shares[cell * tiles.length + tiles[cell]];
        }
        return sum;
    }

    @Override
    public final int estimateAfter(int move) {
        return estimate + change(move, tiles[targets[move]]);
    }

    @Override
    public final boolean isAdmissible() {
        return heuristic.isAdmissible();
    }

    @Override
    public final int words() {
        return packing.words();
    }

    @Override
    public final void pack(long[] key) {
        packing.pack(tiles, key);
    }

    @Override
    public final void unpack(long[] key) {
        packing.unpack(key, tiles);
        blank = 0;
        while (tiles[blank] != Board.BLANK) {
            blank++;
        }
        estimate = countEstimate();
    }

    @Override
    public final void packAfter(int move, long[] key) {
        // The blank is all zeros, so a tile slides by flipping its bits in both cells.
        int tile = tiles[targets[move]];
        packing.flip(key, targets[move], tile);
        packing.flip(key, move >> 2, tile);
    }

    @Override
    public final List<long[]> goalKeys() {
        long[] key = new long[words()];
        packing.pack(goal.tiles, key);
        return List.of(key);
    }

    /** The roots' contexts come after the moves'. */
    @Override
    public final int rootContext() {
        return targets.length + blank;
    }

    @Override
    public final int[] branches(int context) {
        int[] known = branches[context];
        return known != null ? known : listBranches(context);
    }

    /** Every move but the one straight back. */
    private int[] listBranches(int context) {
        int cameFrom = context < targets.length ? context >> 2 : -1;
        branches[context] = IntStream.range(blank * 4, blank * 4 + 4)
                .filter(move -> targets[move] >= 0 && targets[move] != cameFrom)
                .toArray();
        return branches[context];
    }

    @Override
    public final int follow(int context, int move) {
        return move;
    }
}
