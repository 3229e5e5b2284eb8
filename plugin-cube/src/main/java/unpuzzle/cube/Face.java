package unpuzzle.cube;

import java.util.List;

/** The faces, in the order in which their stickers are listed. Opposite faces are three apart. */
enum Face {
    U,
    R,
    F,
    D,
    L,
    B;

    static final List<Face> ALL = List.of(U, R, F, D, L, B);

    int index() {
        return ALL.indexOf(this);
    }

    Face opposite() {
        return ALL.get((index() + 3) % 6);
    }
}
