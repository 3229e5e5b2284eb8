package unpuzzle.cube;

import java.util.function.IntBinaryOperator;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.table.DistanceTable;

/** The cube's heuristics. All are admissible and consistent. */
enum Heuristic {
    /** See {@link CornerDistances}. */
    CORNERS,
    /**
     * The greater of the turns to place all corners, twists aside, and to untwist them, places aside. For the 3x3x3,
     * see {@link FullSpace}.
     */
    PDB,
    /** The true distance. */
    EXACT;

    /** The estimate for a 2x2x2's arrangement and twist. */
    IntBinaryOperator open(Metric metric, Budget budget) {
        return switch (this) {
            case CORNERS -> (arrangement, twist) -> CornerDistances.in(metric).estimate(arrangement, twist);
            case PDB -> {
                DistanceTable places = budget.table(
                        PocketGraph.name(metric) + " places",
                        () -> new PocketGraph(metric, PocketCoordinates.ARRANGEMENTS, 1));
                DistanceTable twists = budget.table(
                        PocketGraph.name(metric) + " twists",
                        () -> new PocketGraph(metric, 1, PocketCoordinates.TWISTS));
                yield (arrangement, twist) -> Math.max(places.distance(arrangement), twists.distance(twist));
            }
            case EXACT -> {
                DistanceTable all = budget.table(
                        PocketGraph.name(metric),
                        () -> new PocketGraph(metric, PocketCoordinates.ARRANGEMENTS, PocketCoordinates.TWISTS));
                yield (arrangement, twist) -> all.distance(arrangement * PocketCoordinates.TWISTS + twist);
            }
        };
    }
}
