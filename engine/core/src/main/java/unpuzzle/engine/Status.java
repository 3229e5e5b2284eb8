package unpuzzle.engine;

/** How a search ended. */
public enum Status {
    /** A solution was found, and it passed its replay. */
    SOLVED,
    /** It is proved that there is no solution. */
    UNSOLVABLE,
    /** A limit was reached or the method ran out; there may still be a solution. */
    GAVE_UP
}
