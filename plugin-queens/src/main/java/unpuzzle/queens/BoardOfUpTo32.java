package unpuzzle.queens;

/** The view that {@link Bitmask} needs: a board whose rows fit in an {@code int}. */
record BoardOfUpTo32(Board fixed, boolean unique) {}
