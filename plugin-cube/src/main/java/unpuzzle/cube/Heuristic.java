package unpuzzle.cube;

/** The cube's heuristics. */
enum Heuristic {
    CORNERS
}
