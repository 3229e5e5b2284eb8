package unpuzzle.cube;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.table.DistanceTable;

/** Solves an oriented cube by the ten moves that keep it so: any turn of U or D, and half turns of the other faces. */
final class PhaseTwo {
    static final int[] MOVES = {0, 1, 2, 4, 7, 9, 10, 11, 13, 16};
    private static final int COLUMNS = MOVES.length;
    private static final MoveTable CORNERS = new MoveTable(Coordinate.CORNERS, MOVES);
    private static final MoveTable EDGES = new MoveTable(Coordinate.EDGES, MOVES);
    private static final MoveTable SLICE = new MoveTable(Coordinate.SLICE_ORDER, MOVES);
    private static final MoveTable LOWER_CORNERS = new MoveTable(Coordinate.LOWER_CORNERS, MOVES);
    private static final MoveTable LOWER_EDGES = new MoveTable(Coordinate.LOWER_EDGES, MOVES);
    private static final char[] CORNERS_AFTER = CORNERS.after;
    private static final char[] EDGES_AFTER = EDGES.after;
    private static final char[] SLICE_AFTER = SLICE.after;
    private static final char[] LOWER_CORNERS_AFTER = LOWER_CORNERS.after;
    private static final char[] LOWER_EDGES_AFTER = LOWER_EDGES.after;
    /** By column: the columns that may follow it, as bits. */
    private static final int[] FOLLOWERS = Arrays.stream(MOVES)
            .map(last -> columns(move -> Pieces.mayFollow(last, move)))
            .toArray();
    /**
     * By the first phase's last face. The opposite face may come next in either order, since it is in another phase.
     */
    private static final int[] OPENINGS = IntStream.rangeClosed(0, 6)
            .map(face -> columns(move -> move / 3 != face))
            .toArray();

    private final Budget budget;
    private final DistanceTable cornersAndSlice;
    private final DistanceTable edgesAndSlice;
    private final DistanceTable cornersAndLowerEdges;
    private final DistanceTable edgesAndLowerCorners;
    private final int[] path;
    private int end;

    /** It writes its moves into the path. */
    PhaseTwo(int[] path, Budget budget) {
        this.path = path;
        this.budget = budget;
        cornersAndSlice = CORNERS.distancesWith(SLICE, Metric.HTM, budget);
        edgesAndSlice = EDGES.distancesWith(SLICE, Metric.HTM, budget);
        cornersAndLowerEdges = CORNERS.distancesWith(LOWER_EDGES, Metric.HTM, budget);
        edgesAndLowerCorners = EDGES.distancesWith(LOWER_CORNERS, Metric.HTM, budget);
    }

    private static int columns(IntPredicate allowed) {
        return IntStream.range(0, COLUMNS)
                .map(column -> allowed.test(MOVES[column]) ? 1 << column : 0)
                .sum();
    }

    /** Goes on from so many moves of the path, by at most so many more. Returns the path's length, or -1. */
    int solve(Pieces cube, int made, int most) {
        int corners = Coordinate.CORNERS.of(cube);
        int slice = Coordinate.SLICE_ORDER.of(cube);
        if (cornersAndSlice.distance(corners * 24L + slice) > most) {
            return -1;
        }
        int edges = Coordinate.EDGES.of(cube);
        int lowerCorners = Coordinate.LOWER_CORNERS.of(cube);
        int lowerEdges = Coordinate.LOWER_EDGES.of(cube);
        int least = Math.max(
                edgesAndLowerCorners.distance(edges * 70L + lowerCorners),
                otherBounds(corners, edges, slice, lowerEdges));
        for (int length = least; length <= most; length++) {
            end = made + length;
            if (length == 0
                    || search(
                            corners,
                            edges,
                            slice,
                            lowerCorners,
                            lowerEdges,
                            length,
                            OPENINGS[made == 0 ? 6 : path[made - 1] / 3])) {
                return end;
            }
        }
        return -1;
    }

    private int otherBounds(int corners, int edges, int slice, int lowerEdges) {
        return Math.max(
                cornersAndLowerEdges.distance(corners * 70L + lowerEdges),
                Math.max(cornersAndSlice.distance(corners * 24L + slice), edgesAndSlice.distance(edges * 24L + slice)));
    }

    /** Each pass over the moves has no branch, so that its cache misses overlap. */
    private boolean search(int corners, int edges, int slice, int lowerCorners, int lowerEdges, int left, int allowed) {
        budget.spend(1, Integer.bitCount(allowed));
        int promising = 0;
        for (int rest = allowed; rest != 0; rest &= rest - 1) {
            int column = Integer.numberOfTrailingZeros(rest);
            int distance = cornersAndLowerEdges.distance(
                    CORNERS_AFTER[corners * COLUMNS + column] * 70L + LOWER_EDGES_AFTER[lowerEdges * COLUMNS + column]);
            promising |= (distance - left) >>> 31 << column;
        }
        int open = 0;
        for (int rest = promising; rest != 0; rest &= rest - 1) {
            int column = Integer.numberOfTrailingZeros(rest);
            int nextEdges = EDGES_AFTER[edges * COLUMNS + column];
            int nextSlice = SLICE_AFTER[slice * COLUMNS + column];
            int near = (edgesAndLowerCorners.distance(
                                    nextEdges * 70L + LOWER_CORNERS_AFTER[lowerCorners * COLUMNS + column])
                            - left)
                    & (cornersAndSlice.distance(CORNERS_AFTER[corners * COLUMNS + column] * 24L + nextSlice) - left)
                    & (edgesAndSlice.distance(nextEdges * 24L + nextSlice) - left);
            open |= near >>> 31 << column;
        }
        for (; open != 0; open &= open - 1) {
            int column = Integer.numberOfTrailingZeros(open);
            path[end - left] = MOVES[column];
            if (left == 1
                    || search(
                            CORNERS_AFTER[corners * COLUMNS + column],
                            EDGES_AFTER[edges * COLUMNS + column],
                            SLICE_AFTER[slice * COLUMNS + column],
                            LOWER_CORNERS_AFTER[lowerCorners * COLUMNS + column],
                            LOWER_EDGES_AFTER[lowerEdges * COLUMNS + column],
                            left - 1,
                            FOLLOWERS[column])) {
                return true;
            }
        }
        return false;
    }
}
