package unpuzzle.cube;

import unpuzzle.engine.table.Abstraction;

/**
 * The cube, or just one of its coordinates: a count of 1 leaves a coordinate out. With both, it numbers states and
 * orders moves as {@link PocketSpace} does, so the exact heuristic and the table algorithm share their table.
 */
final class PocketGraph implements Abstraction {
    private final PocketMoves moves;
    private final int arrangements;
    private final int twists;

    PocketGraph(Metric metric, int arrangements, int twists) {
        this.moves = PocketMoves.of(metric, Faces.URF);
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
        int arrangementRow = (int) state / twists * PocketCoordinates.COLUMNS;
        int twistRow = (int) state % twists * PocketCoordinates.COLUMNS;
        for (int move = 0; move < out.length; move++) {
            int arrangement =
                    arrangements == 1 ? 0 : PocketCoordinates.ARRANGEMENT_AFTER[arrangementRow + moves.columns[move]];
            int twist = twists == 1 ? 0 : PocketCoordinates.TWIST_AFTER[twistRow + moves.columns[move]];
            out[move] = (long) arrangement * twists + twist;
        }
        return out.length;
    }
}
