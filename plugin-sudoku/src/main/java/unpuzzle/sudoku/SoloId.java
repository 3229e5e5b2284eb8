package unpuzzle.sudoku;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.TileGrid;

/** A game ID of Simon Tatham's Solo: the boxes' shape, then numbers, with a letter for each run of empty cells. */
final class SoloId {
    private static final Pattern ID = Pattern.compile("(\\d{1,2})(?:x(\\d{1,2}))?([a-z][a-z0-9]*)?:([a-z0-9_,]+)");
    private static final Pattern PART = Pattern.compile("[a-z]|\\d{1,9}");

    private SoloId() {}

    /** Null if the text is no such ID. A kind of Solo that has other rules is refused, not solved by ours. */
    static int @Nullable [] read(String text) {
        Matcher id = text.indexOf(':') > 0 ? ID.matcher(text) : null;
        if (id == null || !id.matches() || (id.group(2) == null && id.group(3) == null)) {
            return null;
        }
        if (id.group(2) == null
                || (id.group(3) != null && id.group(3).replaceAll("d.", "").matches(".*[xjk].*"))) {
            throw new InputException("Solo's diagonal, jigsaw and killer kinds have other rules than this sudoku");
        }
        int boxRows = Integer.parseInt(id.group(1));
        int boxColumns = Integer.parseInt(id.group(2));
        int size = boxRows * boxColumns;
        if (!Geometry.exists(size, true) || Geometry.of(size, true).boxRows != boxRows) {
            throw new InputException("this sudoku has no boxes of " + boxRows + " rows by " + boxColumns + " columns");
        }
        int[] cells = new int[size * size];
        int count = 0;
        for (Matcher part = PART.matcher(id.group(4)); part.find(); ) {
            int number = TileGrid.number(part.group());
            if (number >= 0 && count < cells.length) {
                cells[count] = number;
            }
            count += number >= 0 ? 1 : part.group().charAt(0) - 'a' + 1;
        }
        if (count != cells.length) {
            throw new InputException("the game ID has " + count + " cells, but its grid has " + cells.length);
        }
        return cells;
    }
}
