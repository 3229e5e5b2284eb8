package unpuzzle.cube;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.path.KeyLayout;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.path.Reversible;
import unpuzzle.engine.path.Tiled;
import unpuzzle.engine.path.Tiles;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.table.DistanceTable;

/**
 * The 3x3x3's fast view: the corners' order, and for each axis the twists, the flips and that axis's four slice edges,
 * all moved by table. A context is the turn that the latest moves of one face add up to, plus one.
 */
final class FullSpace implements Reversible, Pruned, Tiled {
    private static final int MOVES = Pieces.MOVES;
    private static final MoveTable CORNERS = new MoveTable(Coordinate.CORNERS, MoveTable.ALL_MOVES);
    private static final char[] TWISTS = Orientation.TWISTS.moves.after;
    private static final char[] FLIPS = Orientation.FLIPS.moves.after;
    private static final char[] SLICES = new MoveTable(Coordinate.ORDERED_SLICE, MoveTable.ALL_MOVES).after;
    private static final int[][] MOVES_BY_AXIS =
            Grip.AXES.stream().map(grip -> grip.moves).toArray(int[][]::new);
    /**
     * The fields of a state, in an order that fills two words: the corners, three twists, three flips and three slices.
     */
    private static final int TWIST = 1;

    private static final int FLIP = 4;
    private static final int SLICE = 7;
    private static final KeyLayout LAYOUT =
            KeyLayout.of(new int[] {40_320, 2187, 2187, 2187, 2048, 2048, 2048, 11_880, 11_880, 11_880});

    private final Metric metric;
    private final int[][] branches = new int[MOVES + 1][];
    private final int[] state = new int[10];
    private final int[] next = new int[10];
    /** Null where the heuristic is {@link CornerDistances}. */
    private final @Nullable Orientation orientation;

    private final @Nullable DistanceTable cornersAndSlice;
    private final int[] decoded = new int[10];
    private final Pieces pieces = new Pieces();

    FullSpace(Stickers start, Metric metric, Heuristic heuristic, Budget budget) {
        this.metric = metric;
        for (int axis = 0; axis < 3; axis++) {
            Pieces seen = Grip.AXES.get(axis).see(start);
            state[0] = axis == 0 ? Coordinate.CORNERS.of(seen) : state[0];
            state[TWIST + axis] = Coordinate.TWIST.of(seen);
            state[FLIP + axis] = Coordinate.FLIP.of(seen);
            state[SLICE + axis] = Coordinate.ORDERED_SLICE.of(seen);
        }
        Arrays.setAll(
                branches,
                context -> IntStream.range(0, MOVES)
                        .filter(move -> isWorthTrying(context - 1, move))
                        .toArray());
        orientation = heuristic == Heuristic.CORNERS ? null : new Orientation(metric, budget);
        cornersAndSlice =
                heuristic == Heuristic.CORNERS ? null : CORNERS.distancesWith(Orientation.SLICES.moves, metric, budget);
    }

    /** In quarter turns, a half turn is two clockwise ones. */
    private boolean isWorthTrying(int last, int move) {
        if (metric.cost(Pieces.turn(move)) > 1) {
            return false;
        }
        return last < 0 || Pieces.mayFollow(last, move) || (metric == Metric.QTM && last == move && move % 3 == 0);
    }

    private void move(int move, int[] into) {
        into[0] = CORNERS.after[state[0] * MOVES + move];
        for (int axis = 0; axis < 3; axis++) {
            int seen = MOVES_BY_AXIS[axis][move];
            into[TWIST + axis] = TWISTS[state[TWIST + axis] * MOVES + seen];
            into[FLIP + axis] = FLIPS[state[FLIP + axis] * MOVES + seen];
            into[SLICE + axis] = SLICES[state[SLICE + axis] * MOVES + seen];
        }
    }

    /** A solution's last turn keeps its own axis oriented, so it is also longer than the nearest axis is from that. */
    private int estimate(int[] of, long ceiling) {
        Orientation tables = orientation;
        if (tables == null || cornersAndSlice == null) {
            return CornerDistances.ofFullCube(metric).estimate(decode(of));
        }
        int most = 0;
        int least = Integer.MAX_VALUE;
        for (int axis = 0; axis < 3; axis++) {
            int distance = Math.max(
                    tables.withoutSlice(of[TWIST + axis], of[FLIP + axis]),
                    tables.withSlice(of[TWIST + axis], of[FLIP + axis], of[SLICE + axis] / 24));
            most = Math.max(most, distance);
            least = Math.min(least, distance);
            if (most > ceiling) {
                return most;
            }
        }
        most = Math.max(most, isSolved(of) ? 0 : least + 1);
        // The largest table last, since its look-ups miss the cache.
        return most > ceiling ? most : Math.max(most, cornersAndSlice.distance(of[0] * 495L + of[SLICE] / 24));
    }

    private static boolean isSolved(int[] of) {
        return (of[0] | of[TWIST] | of[FLIP] | of[SLICE] | of[SLICE + 1] | of[SLICE + 2]) == 0;
    }

    private Pieces decode(int[] of) {
        if (!Arrays.equals(of, decoded)) {
            System.arraycopy(of, 0, decoded, 0, of.length);
            Pieces slice = new Pieces();
            for (int axis = 0; axis < 3; axis++) {
                int[] names = Grip.AXES.get(axis).usersEdges;
                Coordinate.ORDERED_SLICE.set(slice, of[SLICE + axis]);
                for (int place = 0; place < 12; place++) {
                    pieces.edges[names[place]] =
                            slice.edges[place] < 8 ? pieces.edges[names[place]] : names[slice.edges[place]];
                }
            }
            Coordinate.CORNERS.set(pieces, of[0]);
            Coordinate.TWIST.set(pieces, of[TWIST]);
            Coordinate.FLIP.set(pieces, of[FLIP]);
        }
        return pieces;
    }

    @Override
    public Tiles tiles() {
        return Pieces.asTiles(() -> decode(state));
    }

    @Override
    public int maxMoves() {
        return branches[0].length;
    }

    @Override
    public int moves(int[] out) {
        System.arraycopy(branches[0], 0, out, 0, branches[0].length);
        return branches[0].length;
    }

    @Override
    public int apply(int move) {
        move(move, state);
        return 0;
    }

    @Override
    public void undo(int move, int token) {
        move(Pieces.inverse(move), state);
    }

    @Override
    public boolean isGoal() {
        return isSolved(state);
    }

    @Override
    public String step(int move) {
        return Pieces.turn(move).toString();
    }

    @Override
    public boolean hasUnitCosts() {
        return true;
    }

    @Override
    public int estimate() {
        return estimate(state, Long.MAX_VALUE);
    }

    @Override
    public int estimateAfter(int move) {
        return estimateAfter(move, Long.MAX_VALUE);
    }

    @Override
    public int estimateAfter(int move, long ceiling) {
        move(move, next);
        return estimate(next, ceiling);
    }

    @Override
    public int words() {
        return LAYOUT.words();
    }

    @Override
    public void pack(long[] key) {
        LAYOUT.pack(state, key);
    }

    @Override
    public void unpack(long[] key) {
        LAYOUT.unpack(key, state);
    }

    @Override
    public void packAfter(int move, long[] key) {
        move(move, next);
        LAYOUT.pack(next, key);
    }

    @Override
    public List<long[]> goalKeys() {
        return List.of(new long[words()]);
    }

    @Override
    public int rootContext() {
        return 0;
    }

    @Override
    public int[] branches(int context) {
        return branches[context];
    }

    @Override
    public int follow(int context, int move) {
        return context == move + 1 ? move + 2 : move + 1;
    }
}
