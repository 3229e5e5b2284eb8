package unpuzzle.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.text.Line;
import unpuzzle.engine.text.TileGrid;

/** Splits a line into cells, of which an empty one may be the empty string. */
final class RowCells {
    private static final int LEAST_CELLS = 4;
    private static final int MOST_WORDS = Geometry.MAX_SIZE * Geometry.MAX_SIZE + 50;
    private static final Pattern COMMENT_WORD = Pattern.compile("\\p{L}*[a-wyz]{2}");

    private RowCells() {}

    static List<String> of(Line line, boolean hasBoxes) {
        if (line.cellCount() > MOST_WORDS) {
            return line.cells();
        }
        List<String> cells = delimited(line, hasBoxes);
        cells = cells != null ? cells : spacedInBoxes(line.text());
        return cells != null ? cells : marked(line);
    }

    /** A spreadsheet's row, or a table's, where nothing between two delimiters is an empty cell. */
    private static @Nullable List<String> delimited(Line line, boolean hasBoxes) {
        for (char delimiter : new char[] {'\t', ';', ',', '|'}) {
            if (!line.isDelimitedBy(delimiter)) {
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
                && (field.charAt(0) != '0' || field.equals("0.0"))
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
        while (end < words.size()
                && (end < 16 || !COMMENT_WORD.matcher(words.get(end)).lookingAt())) {
            end++;
        }
        words = words.subList(0, end);
        boolean allShort = true;
        boolean allDecimal = words.size() >= LEAST_CELLS;
        List<String> characters = new ArrayList<>();
        for (String word : words) {
            boolean decimal = word.endsWith(".0") && word.length() > 2 && TileGrid.number(word) >= 0;
            allShort &= word.length() <= 2 || (decimal && word.length() <= 4);
            allDecimal &= decimal;
            for (int at = 0; at < word.length(); at++) {
                characters.add(String.valueOf(word.charAt(at)));
            }
        }
        return allDecimal || (allShort && words.size() > 9) ? words : characters;
    }
}
