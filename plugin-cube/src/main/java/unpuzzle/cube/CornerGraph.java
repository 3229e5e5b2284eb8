package unpuzzle.cube;

import unpuzzle.engine.table.Abstraction;

/**
 * The cube, or just one of its coordinates: a count of 1 leaves a coordinate out. With both, it numbers states and
 * orders moves as {@link CubeSpace} does, so the exact heuristic and the table algorithm share their table.
 */
final class CornerGraph implements Abstraction {
    private final MoveSet moves;
    private final int arrangements;
    private final int twists;

    CornerGraph(Metric metric, int arrangements, int twists) {
        this.moves = MoveSet.of(metric, Faces.URF);
        this.arrangements = arrangements;
        this.twists = twists;
    }

    static String name(Metric metric) {
        return metric == Metric.QTM ? "cube 2x2x2 qtm" : "cube 2x2x2 htm";
    }

    @Override
    public long size() {
        return (long) arrangements * twists;
    }

    @Override
    public long[] goals() {
        return new long[] {0};
    }

    @Override
    public int maxNeighbours() {
        return moves.turns.size();
    }

    @Override
    public int neighbours(long state, long[] out) {
        int arrangementRow = (int) state / twists * Coordinates.COLUMNS;
        int twistRow = (int) state % twists * Coordinates.COLUMNS;
        for (int move = 0; move < out.length; move++) {
            int arrangement =
                    arrangements == 1 ? 0 : Coordinates.ARRANGEMENT_AFTER[arrangementRow + moves.columns[move]];
            int twist = twists == 1 ? 0 : Coordinates.TWIST_AFTER[twistRow + moves.columns[move]];
            out[move] = (long) arrangement * twists + twist;
        }
        return out.length;
    }
}
