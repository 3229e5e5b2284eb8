package unpuzzle.cube;

import unpuzzle.engine.plugin.Budget;

/**
 * Lower bounds on the turns that leave no corner twisted, no edge flipped, and the slice's edges in the slice. That is
 * the first phase of {@link TwoPhase}, and part of solving the cube on each of its axes.
 */
final class Orientation {
    static final MirroredTable.Classes TWISTS = new MirroredTable.Classes(Coordinate.TWIST);
    static final MirroredTable.Classes FLIPS = new MirroredTable.Classes(Coordinate.FLIP);
    static final MirroredTable.Classes SLICES = new MirroredTable.Classes(Coordinate.SLICE);

    private final MirroredTable twistAndFlip;
    private final MirroredTable twistAndSlice;
    private final MirroredTable flipAndSlice;

    Orientation(Metric metric, Budget budget) {
        twistAndFlip = new MirroredTable(TWISTS, FLIPS, metric, budget);
        twistAndSlice = new MirroredTable(TWISTS, SLICES, metric, budget);
        flipAndSlice = new MirroredTable(FLIPS, SLICES, metric, budget);
    }

    /** The strongest of the bounds. */
    int withoutSlice(int twist, int flip) {
        return twistAndFlip.distance(twist, flip);
    }

    int withSlice(int twist, int flip, int slice) {
        return Math.max(twistAndSlice.distance(twist, slice), flipAndSlice.distance(flip, slice));
    }
}
