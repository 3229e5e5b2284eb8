package unpuzzle.sudoku;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.text.Line;
import unpuzzle.engine.text.TileGrid;

/** Splits a line into cells, of which an empty one may be the empty string. */
final class RowCells {
    private static final int LEAST_CELLS = 4;

    private RowCells() {}

    static List<String> of(Line line, boolean hasBoxes) {
        List<String> cells = delimited(line, hasBoxes);
        cells = cells != null ? cells : spacedInBoxes(line.text());
        return cells != null ? cells : marked(line);
    }

    /** A spreadsheet's row, or a table's, where nothing between two delimiters is an empty cell. */
    private static @Nullable List<String> delimited(Line line, boolean hasBoxes) {
        for (char delimiter : new char[] {'\t', ';', ',', '|'}) {
            if (delimiter != '\t' && line.text().indexOf(delimiter) < 0) {
                continue;
            }
            List<String> fields = new ArrayList<>();
            // Bars also close a row, and are doubled between boxes.
            for (String field : delimiter == '|'
                    ? List.of(line.text().replaceFirst("^\\|+", "").split("\\|+", 0))
                    : line.fields(delimiter)) {
                fields.add(field.strip());
            }
            if (fields.size() >= LEAST_CELLS && fields.stream().allMatch(RowCells::isOneCell)) {
                return withoutPadding(fields, hasBoxes);
            }
        }
        return null;
    }

    private static boolean isOneCell(String field) {
        if (field.length() <= 1) {
            return field.isEmpty() || !"[](){}|,;".contains(field);
        }
        return field.length() <= 4
                && !field.matches("0\\d+")
                && Symbols.plainValue(field) >= 0
                && Symbols.plainValue(field) <= Geometry.MAX_SIZE;
    }

    private static List<String> withoutPadding(List<String> fields, boolean hasBoxes) {
        int count = fields.size();
        while (hasBoxes && !isWidth(count) && count > 0 && fields.get(count - 1).isEmpty()) {
            count--;
        }
        if (!hasBoxes || isWidth(count)) {
            return fields.subList(0, count);
        }
        // Where empty cells have a mark, an empty field is only spacing.
        List<String> written = fields.stream().filter(field -> !field.isEmpty()).toList();
        return isWidth(written.size()) && (written.size() >= 9 || written.contains("0") || written.contains("."))
                ? written
                : fields;
    }

    /** That of a row, or of a whole grid on one line. */
    private static boolean isWidth(int count) {
        int side = (int) Math.sqrt(count);
        return Geometry.exists(count, true) || (side * side == count && Geometry.exists(side, true));
    }

    /** A drawing such as {@code | 5 3 | 7 |}, in which a space in a cell's place is an empty cell. */
    private static @Nullable List<String> spacedInBoxes(String text) {
        if (!text.startsWith("| ") || !text.endsWith(" |") || !text.contains("   ")) {
            return null;
        }
        String[] boxes = text.substring(1).split("\\|", 0);
        List<String> cells = new ArrayList<>();
        for (String box : boxes) {
            if (box.length() != boxes[0].length() || box.length() % 2 == 0) {
                return null;
            }
            for (int at = 0; at < box.length(); at++) {
                if (at % 2 == 1) {
                    cells.add(box.substring(at, at + 1).strip());
                } else if (box.charAt(at) != ' ') {
                    return null;
                }
            }
        }
        // Marked cells that are only widely spaced are not this.
        return cells.contains(".") || cells.contains("0") || cells.size() > 16 ? null : cells;
    }

    /** Words are cells if there are enough of them for a large grid's row; otherwise characters are. */
    private static List<String> marked(Line line) {
        List<String> words =
                line.withText(line.text().replace('!', '|').replace(':', '|')).cells();
        int end = 0;
        while (end < words.size() && (end < 16 || !words.get(end).matches("\\(?\\p{L}*[a-wyz]{2}.*"))) {
            end++;
        }
        words = words.subList(0, end);
        boolean whole = words.stream()
                .allMatch(word -> word.length() <= 2 || (word.length() <= 4 && word.matches("[0-9]+\\.0")));
        boolean decimals = words.size() >= LEAST_CELLS
                && words.stream().allMatch(word -> word.endsWith(".0") && TileGrid.number(word) >= 0);
        return words.isEmpty() || decimals || (words.size() > 9 && whole)
                ? words
                : List.of(String.join("", words).split("", 0));
    }
}
