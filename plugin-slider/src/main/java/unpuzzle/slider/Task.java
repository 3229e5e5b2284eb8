package unpuzzle.slider;

/** The view that {@link Reduce} needs: just the boards. */
record Task(Board start, Board goal, Notation notation) {}
