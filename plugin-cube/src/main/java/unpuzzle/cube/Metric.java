package unpuzzle.cube;

import java.util.List;

/** What counts as one step. */
enum Metric {
    /** The quarter-turn metric. */
    QTM,
    /** The half-turn metric. */
    HTM;

    /** The amounts that a step can turn a face by, in clockwise quarters, in the order that searches try them. */
    List<Integer> amounts() {
        return this == QTM ? List.of(1, 3) : List.of(1, 3, 2);
    }

    int cost(Turn turn) {
        return turn.wholeCube() ? 0 : this == QTM && turn.quarters() == 2 ? 2 : 1;
    }
}
