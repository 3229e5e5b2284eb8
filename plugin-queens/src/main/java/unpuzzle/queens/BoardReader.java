package unpuzzle.queens;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.Line;
import unpuzzle.engine.text.Spelling;
import unpuzzle.engine.text.Syntax;
import unpuzzle.engine.text.TileGrid;

/** Reads a board: a list of columns, chess squares, or a drawing. */
final class BoardReader {
    /** Room for the most queens, with a comma and a space after each. */
    static final Syntax SYNTAX = Syntax.STANDARD.numeric().withLongestLine(10 * Board.MAX_SIZE + 100);

    private static final Pattern SQUARE = Pattern.compile("[Qq]?([a-zA-Z])([1-9][0-9]?)");

    private BoardReader() {}

    /** The size is the one that the user gave, or 0. */
    static Board read(Input input, int base, int size) {
        if (Drawings.isNext(input)) {
            return Drawings.read(input);
        }
        Line line = input.next();
        return line.text().length() < 200
                        && line.cellCount() > 0
                        && SQUARE.matcher(line.cells().get(0)).matches()
                ? squares(line, size)
                : list(line, base);
    }

    private static Board list(Line line, int base) {
        int count = line.cellCount();
        if (count == 0 || count > Board.MAX_SIZE) {
            throw line.error("a board has 1 to " + Board.MAX_SIZE + " rows");
        }
        int[] columns = new int[count];
        int[] row = {0};
        line.forEachCell(cell -> {
            int number = TileGrid.number(cell);
            if (number < base && !cell.equals("_")) {
                throw line.error(Spelling.quote(cell) + " is not a column; give numbers from " + base
                        + ", or _ for an open row");
            }
            if (number - base >= count) {
                String hint = base == 0 && number == count ? "; if they count from 1, add --base 1" : "";
                throw line.error("column " + number + " is off a board of " + count + (count == 1 ? " row" : " rows")
                        + ", whose columns are " + base + " to " + (count - 1 + base) + hint);
            }
            columns[row[0]++] = number < 0 ? Board.OPEN : number - base;
        });
        return Board.of(columns);
    }

    /** The letter is the column, and rank 1 is row 0. */
    private static Board squares(Line line, int givenSize) {
        int size = givenSize > 0 ? givenSize : line.cellCount();
        int[] columns = new int[size];
        Arrays.fill(columns, Board.OPEN);
        for (String cell : line.cells()) {
            Matcher square = SQUARE.matcher(cell);
            if (!square.matches()) {
                throw line.error(Spelling.quote(cell) + " is not a square such as a1");
            }
            int column = Character.toLowerCase(square.group(1).charAt(0)) - 'a';
            int row = Integer.parseInt(square.group(2)) - 1;
            if (Math.max(row, column) >= size) {
                throw line.error(cell + " is off a board of " + size + (size == 1 ? " row" : " rows")
                        + (givenSize > 0 ? "" : "; for a board with open rows, give --size"));
            }
            if (columns[row] != Board.OPEN) {
                throw line.error("rank " + (row + 1) + " has two queens; a row holds one");
            }
            columns[row] = column;
        }
        return Board.of(columns);
    }
}
