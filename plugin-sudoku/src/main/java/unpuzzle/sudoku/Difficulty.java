package unpuzzle.sudoku;

/** A puzzle's rating, by the techniques that solve it without guessing. */
enum Difficulty {
    /** Naked and hidden singles. */
    EASY,
    /** Also locked candidates, and naked or hidden pairs and triples. */
    MEDIUM,
    /** More than those. */
    HARD;

    /** The rating of a puzzle that has one solution. */
    static Difficulty of(Grid puzzle) {
        Techniques solver = new Techniques(puzzle);
        Difficulty needed = EASY;
        while (!solver.isSolved()) {
            if (!solver.subsets(1)) {
                if (!solver.lockedCandidates() && !solver.subsets(2) && !solver.subsets(3)) {
                    return HARD;
                }
                needed = MEDIUM;
            }
        }
        return needed;
    }
}
