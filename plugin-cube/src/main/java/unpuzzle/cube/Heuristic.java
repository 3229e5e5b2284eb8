package unpuzzle.cube;

import java.util.function.IntBinaryOperator;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.table.DistanceTable;

/** The cube's heuristics. All are admissible and consistent. */
enum Heuristic {
    /** See {@link CornerDistances}. */
    CORNERS,
    /** The greater of the turns to place all corners, twists aside, and to untwist them, places aside. */
    PDB,
    /** The true distance. */
    EXACT;

    /** The estimate for a cube's arrangement and twist. */
    IntBinaryOperator open(Metric metric, Budget budget) {
        return switch (this) {
            case CORNERS -> (arrangement, twist) -> CornerDistances.in(metric).estimate(arrangement, twist);
            case PDB -> {
                DistanceTable places = budget.table(
                        CornerGraph.name(metric) + " places",
                        () -> new CornerGraph(metric, Coordinates.ARRANGEMENTS, 1));
                DistanceTable twists = budget.table(
                        CornerGraph.name(metric) + " twists", () -> new CornerGraph(metric, 1, Coordinates.TWISTS));
                yield (arrangement, twist) -> Math.max(places.distance(arrangement), twists.distance(twist));
            }
            case EXACT -> {
                DistanceTable all = budget.table(
                        CornerGraph.name(metric),
                        () -> new CornerGraph(metric, Coordinates.ARRANGEMENTS, Coordinates.TWISTS));
                yield (arrangement, twist) -> all.distance(arrangement * Coordinates.TWISTS + twist);
            }
        };
    }
}
