package unpuzzle.slider;

import java.util.List;

/** In reading order of the cell that the blank goes to, which is the order that published node counts use. */
enum Direction {
    U(-1, 0),
    L(0, -1),
    R(0, 1),
    D(1, 0);

    static final List<Direction> ALL = List.of(U, L, R, D);

    final int down;
    final int right;

    Direction(int down, int right) {
        this.down = down;
        this.right = right;
    }

    Direction opposite() {
        return switch (this) {
            case U -> D;
            case L -> R;
            case R -> L;
            case D -> U;
        };
    }
}
