package unpuzzle.queens;

/** Numbers the lines along which queens attack: the columns, then the rising diagonals, then the falling ones. */
final class Lines {
    static final int KINDS = 3;

    private Lines() {}

    static int count(int size) {
        return 5 * size;
    }

    static int rising(int row, int column, int size) {
        return size + row + column;
    }

    static int falling(int row, int column, int size) {
        return 4 * size + column - row;
    }

    static int through(int row, int column, int kind, int size) {
        return kind == 0 ? column : kind == 1 ? rising(row, column, size) : falling(row, column, size);
    }
}
