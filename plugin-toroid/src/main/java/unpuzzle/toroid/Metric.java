package unpuzzle.toroid;

/** What counts as one step. */
enum Metric {
    /** A rotation by one cell. */
    CELLS,
    /** A rotation by any amount. */
    SHIFTS
}
