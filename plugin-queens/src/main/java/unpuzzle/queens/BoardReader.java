package unpuzzle.queens;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.Line;
import unpuzzle.engine.text.Spelling;
import unpuzzle.engine.text.TileGrid;

/** Reads a board as a list of columns, or as a drawing. */
final class BoardReader {
    private static final Pattern DRAWN_ROW = Pattern.compile("[\\s|]*[-.Qq♛♕][-.Qq♛♕\\s|,;/]*");
    private static final String QUEENS = "Qq♛♕";

    private BoardReader() {}

    static Board read(Input input, int base) {
        Line first = input.next();
        return DRAWN_ROW.matcher(first.text()).matches() ? drawing(first, input) : list(first, base);
    }

    private static Board list(Line line, int base) {
        IntStream.Builder read = IntStream.builder();
        line.forEachCell(cell -> {
            int number = TileGrid.number(cell);
            if (number < base && !cell.equals("_")) {
                throw line.error(Spelling.quote(cell) + " is not a column; give numbers from " + base
                        + ", or _ for an open row");
            }
            read.add(number < 0 ? Board.OPEN : number - base);
        });
        int[] columns = read.build().toArray();
        if (columns.length == 0 || columns.length > Board.MAX_SIZE) {
            throw line.error("a board has 1 to " + Board.MAX_SIZE + " rows");
        }
        for (int row = 0; row < columns.length; row++) {
            if (columns[row] >= columns.length) {
                String hint = base == 0 && columns[row] == columns.length ? "; if they count from 1, add --base 1" : "";
                throw line.error("column " + (columns[row] + base) + " is off a board of " + columns.length
                        + " rows, whose columns are " + base + " to " + (columns.length - 1 + base) + hint);
            }
        }
        return Board.of(columns);
    }

    private static Board drawing(Line first, Input input) {
        List<Line> rows = new ArrayList<>(first.rows());
        int size = squares(rows.get(0)).length();
        for (Line next;
                !first.text().contains("/")
                        && rows.size() < size
                        && (next = input.peek(0)) != null
                        && DRAWN_ROW.matcher(next.text()).matches(); ) {
            rows.add(input.next());
        }
        if (rows.size() != size) {
            throw first.error("the drawing is " + size + " squares wide, but has " + rows.size()
                    + (rows.size() == 1 ? " row" : " rows"));
        }
        int[] columns = new int[size];
        for (int row = 0; row < size; row++) {
            String squares = squares(rows.get(row));
            int[] queens = IntStream.range(0, squares.length())
                    .filter(column -> QUEENS.indexOf(squares.charAt(column)) >= 0)
                    .toArray();
            if (squares.length() != size || queens.length > 1) {
                throw rows.get(row)
                        .error("row " + row + " has "
                                + (queens.length > 1
                                        ? queens.length + " queens; a row holds one"
                                        : squares.length() + " squares, but row 0 has " + size));
            }
            columns[row] = queens.length == 0 ? Board.OPEN : queens[0];
        }
        return Board.of(columns);
    }

    private static String squares(Line row) {
        return String.join("", row.cells());
    }
}
