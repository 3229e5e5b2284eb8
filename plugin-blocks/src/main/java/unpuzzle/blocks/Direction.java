package unpuzzle.blocks;

import java.util.List;

/** In the order in which searches try them. */
enum Direction {
    L(0, -1),
    R(0, 1),
    U(-1, 0),
    D(1, 0);

    static final List<Direction> ALL = List.of(L, R, U, D);

    final int down;
    final int right;

    Direction(int down, int right) {
        this.down = down;
        this.right = right;
    }
}
