package unpuzzle.engine.option;

import unpuzzle.engine.text.InputException;

/** The size of a board, written {@code 3} or {@code 3x4}: rows by columns. */
public final class Size {
    private final int rows;
    private final int columns;

    private Size(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
    }

    /** The {@code --size} option of a puzzle whose boards have at most {@code maxCells} cells. */
    public static Option<Size> option(String help, int maxCells) {
        return Option.of("size", "N|ROWSxCOLUMNS", help, text -> parse(text, maxCells));
    }

    private static Size parse(String text, int maxCells) {
        String[] sides = text.split("\\s*[xX×]\\s*", 2);
        int rows = (int) Numbers.whole(sides[0], 1, maxCells);
        int columns = (int) Numbers.whole(sides[sides.length - 1], 1, maxCells);
        if ((long) rows * columns > maxCells) {
            throw new InputException(text + " is too large; the limit is " + maxCells + " cells");
        }
        return new Size(rows, columns);
    }

    /** The number of rows. */
    public int rows() {
        return rows;
    }

    /** The number of columns. */
    public int columns() {
        return columns;
    }

    @Override
    public String toString() {
        return rows + "x" + columns;
    }
}
