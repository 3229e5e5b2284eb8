package unpuzzle.toroid;

/** The view that {@link Construct} needs: simply the whole instance. */
record ToroidBoard(Board board, Metric metric) {}
