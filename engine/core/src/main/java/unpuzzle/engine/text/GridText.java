package unpuzzle.engine.text;

import java.util.function.IntFunction;

/** Writes rectangles of cells. */
public final class GridText {
    private GridText() {}

    /** The cells row by row, with {@code between} inside a row and {@code rowBreak} between rows. */
    public static String join(int rows, int columns, String between, String rowBreak, IntFunction<String> cell) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            text.append(row > 0 ? rowBreak : "");
            for (int column = 0; column < columns; column++) {
                text.append(column > 0 ? between : "").append(cell.apply(row * columns + column));
            }
        }
        return text.toString();
    }

    /** The text with spaces in front, to fill a width. */
    public static String padded(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }
}
