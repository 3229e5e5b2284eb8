package unpuzzle.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.Line;
import unpuzzle.engine.text.Spelling;
import unpuzzle.engine.text.TileGrid;

/** Reads one grid: on one line, or a row to a line. */
final class GridReader {
    private static final String EMPTY_MARKS = "0._*xX-";
    private static final Pattern RULE = Pattern.compile("[-=+|*.'─━┼╋┌┐└┘├┤┬┴\\s]*[-=─━]{2}[-=+|*.'─━┼╋┌┐└┘├┤┬┴\\s]*");
    private static final int CLASSIC_CELLS = 81;

    /** 0 unless given. */
    private final int givenSize;

    private final boolean hasBoxes;

    GridReader(int givenSize, boolean hasBoxes) {
        this.givenSize = givenSize;
        this.hasBoxes = hasBoxes;
    }

    Grid read(Input input) {
        Line first = input.next();
        int[] classic = classicWord(first.text());
        if (classic != null) {
            return grid(classic, 9, List.of(first));
        }
        while (isRule(first) && input.hasNext()) {
            first = input.next();
        }
        if (first.rows().size() > 1) {
            return fromRows(first.rows());
        }
        int width = cells(first).size();
        if (!isRow(first, width, input)) {
            return fromOneLine(first, width);
        }
        List<Line> rows = new ArrayList<>(List.of(first));
        for (Line next; (next = input.peek(0)) != null; ) {
            if (isRule(next) && (rows.size() < width || !next.startsParagraph())) {
                input.next();
            } else if (rows.size() < width
                    && (next.startsParagraph()
                            ? cells(next).size() == width
                            : cells(next).size() < 2 * width)) {
                rows.add(input.next());
            } else {
                break;
            }
        }
        return fromRows(rows);
    }

    private static boolean isRule(Line line) {
        return RULE.matcher(line.text()).matches()
                && (line.text().contains("+") || cells(line).size() != 9);
    }

    /**
     * The quick way for the usual form: a word of 81 cells, among a hash, a rating or a solution. Of several such
     * words, the puzzle is the first that has an empty cell.
     */
    private static int @Nullable [] classicWord(String text) {
        int[] full = null;
        for (int start = 0, end = 0; start + CLASSIC_CELLS <= text.length(); start = ++end) {
            while (end < text.length() && value(text.charAt(end)) >= 0) {
                end++;
            }
            if (end - start == CLASSIC_CELLS && isBoundary(text, start - 1) && isBoundary(text, end)) {
                int[] cells = new int[CLASSIC_CELLS];
                boolean open = false;
                for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
                    cells[cell] = value(text.charAt(start + cell));
                    open |= cells[cell] == 0;
                }
                if (open) {
                    return cells;
                }
                full = full == null ? cells : full;
            }
        }
        return full;
    }

    private static boolean isBoundary(String text, int at) {
        return at < 0 || at == text.length() || !Character.isLetter(text.charAt(at));
    }

    private static int value(char mark) {
        return mark >= '0' && mark <= '9' ? mark - '0' : EMPTY_MARKS.indexOf(mark) >= 0 ? 0 : -1;
    }

    /** Words are cells if there are enough of them for a large grid's row or whole; otherwise characters are. */
    private static List<String> cells(Line line) {
        List<String> words = line.cells();
        return words.size() > 9 && words.stream().allMatch(word -> word.length() <= 2)
                ? words
                : List.of(String.join("", words).split("", 0));
    }

    /** Sixteen cells are a whole 4x4 or a row of a 16x16; the numbers in the lines that would follow say which. */
    private boolean isRow(Line first, int width, Input input) {
        int side = (int) Math.sqrt(width);
        if (givenSize > 0
                || side * side != width
                || !Geometry.exists(side, hasBoxes)
                || !Geometry.exists(width, hasBoxes)) {
            return givenSize > 0
                    ? width <= givenSize + 1
                    : width <= Geometry.MAX_SIZE && (Geometry.exists(width, hasBoxes) || continuesBelow(width, input));
        }
        // Numbers above 9 need spaces between them.
        boolean spaced = first.cells().size() == width;
        boolean allEmpty = true;
        Line line = first;
        for (int row = 0, ahead = 0; row < width && (spaced || width <= 9); row++) {
            if (line == null || cells(line).size() != width) {
                return false;
            }
            int greatest = cells(line).stream().mapToInt(TileGrid::number).max().orElse(0);
            if (greatest > side) {
                return true;
            }
            allEmpty &= greatest <= 0;
            do {
                line = input.peek(ahead++);
            } while (line != null && isRule(line));
        }
        return allEmpty && spaced;
    }

    /** A first row of the wrong length is still followed by its grid's other rows. */
    private boolean continuesBelow(int width, Input input) {
        Line next = input.peek(0);
        int below = next == null || next.startsParagraph() ? 0 : cells(next).size();
        return below != 16 && Math.abs(below - width) <= 2 && below > 0;
    }

    private Grid fromOneLine(Line line, int count) {
        int size = (int) Math.sqrt(count);
        int[] cells = values(line);
        if (size * size != count) {
            throw line.error("there are " + count + " cells, but a " + (givenSize > 0 ? givenSize : 9) + "x"
                    + (givenSize > 0 ? givenSize : 9) + " grid has "
                    + (givenSize > 0 ? givenSize * givenSize : CLASSIC_CELLS));
        }
        return grid(cells, size, List.of(line));
    }

    private Grid fromRows(List<Line> rows) {
        int size = rows.size();
        if (size > Geometry.MAX_SIZE) {
            throw rows.get(0).error("there are " + size + " rows; the limit is " + Geometry.MAX_SIZE);
        }
        int[] cells = new int[size * size];
        int width = values(rows.get(0)).length;
        for (int row = 0; row < size; row++) {
            int[] values = values(rows.get(row));
            if (values.length != width) {
                throw rows.get(row)
                        .error("row " + (row + 1) + " has " + values.length + " cells, but row 1 has " + width);
            }
            System.arraycopy(values, 0, cells, row * size, Math.min(size, width));
        }
        if (width != size) {
            throw rows.get(size - 1)
                    .error("the grid is " + width + " cells wide, but has " + size + (size == 1 ? " row" : " rows"));
        }
        return grid(cells, size, rows);
    }

    private static int[] values(Line line) {
        List<String> cells = cells(line);
        int[] values = new int[cells.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = cells.get(i).length() == 1 ? value(cells.get(i).charAt(0)) : TileGrid.number(cells.get(i));
            if (values[i] < 0) {
                throw line.error(
                        Spelling.quote(cells.get(i)) + " is not a cell; use numbers, and 0 or . for an empty cell");
            }
        }
        return values;
    }

    private Grid grid(int[] cells, int size, List<Line> lines) {
        if (givenSize > 0 && size != givenSize) {
            throw lines.get(0).error("the size is given as " + givenSize + ", but the grid is " + size + "x" + size);
        }
        Geometry geometry = Geometry.of(size, hasBoxes);
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] > size) {
                throw lines.get(cell * lines.size() / cells.length)
                        .error(geometry.name(cell) + " holds " + cells[cell] + ", which is too high for a " + size + "x"
                                + size + " grid");
            }
        }
        return new Grid(geometry, cells);
    }
}
