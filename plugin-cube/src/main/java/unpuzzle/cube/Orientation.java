package unpuzzle.cube;

import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.table.DistanceTable;

/**
 * Lower bounds on the turns that leave no corner twisted, no edge flipped, and the slice's edges in the slice. That is
 * the first phase of {@link TwoPhase}, and part of solving the cube on each of its axes.
 */
final class Orientation {
    static final MoveTable TWISTS = new MoveTable(Coordinate.TWIST, MoveTable.ALL_MOVES);
    static final MoveTable FLIPS = new MoveTable(Coordinate.FLIP, MoveTable.ALL_MOVES);
    static final MoveTable SLICES = new MoveTable(Coordinate.SLICE, MoveTable.ALL_MOVES);
    private static final int FLIP_COUNT = Coordinate.FLIP.count;
    private static final int SLICE_COUNT = Coordinate.SLICE.count;

    private final DistanceTable twistAndFlip;
    private final DistanceTable twistAndSlice;
    private final DistanceTable flipAndSlice;

    Orientation(Metric metric, Budget budget) {
        twistAndFlip = TWISTS.distancesWith(FLIPS, metric, budget);
        twistAndSlice = TWISTS.distancesWith(SLICES, metric, budget);
        flipAndSlice = FLIPS.distancesWith(SLICES, metric, budget);
    }

    /** The strongest of the bounds. */
    int withoutSlice(int twist, int flip) {
        return twistAndFlip.distance(twist * FLIP_COUNT + flip);
    }

    int withSlice(int twist, int flip, int slice) {
        return Math.max(
                twistAndSlice.distance(twist * SLICE_COUNT + slice), flipAndSlice.distance(flip * SLICE_COUNT + slice));
    }
}
