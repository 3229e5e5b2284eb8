package unpuzzle.sudoku;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.Line;
import unpuzzle.engine.text.Spelling;
import unpuzzle.engine.text.Syntax;

/** Reads one grid, in whichever dialect it is written. For one grid. */
final class GridReader {
    static final Syntax SYNTAX = Syntax.STANDARD.numeric().withEmptyRows().withLongestLine(10_000);

    /** 0 unless given. */
    private final int givenSize;

    private final boolean hasBoxes;
    private @Nullable Symbols symbols;

    GridReader(int givenSize, boolean hasBoxes, @Nullable Symbols symbols) {
        this.givenSize = givenSize;
        this.hasBoxes = hasBoxes;
        this.symbols = symbols;
    }

    /** How the grid was written, if with letters or from 0. */
    @Nullable
    Symbols symbols() {
        return symbols;
    }

    Grid read(Input input) {
        Line first = requireNonNull(input.peek(0));
        int[] cells = symbols == null ? ClassicWord.find(first.text()) : null;
        cells = cells != null ? cells : SoloId.read(first.text());
        if (cells != null) {
            return grid(cells, List.of(input.next()));
        }
        GridLines finder = new GridLines(input, givenSize, hasBoxes);
        List<Line> lines = finder.take();
        skipSavedProgress(input, lines);
        List<String> written =
                lines.size() == 1 ? oneLine(lines.get(0), finder.cells(lines.get(0))) : rows(lines, finder);
        int size = (int) Math.sqrt(written.size());
        symbols = symbols != null ? symbols : Symbols.of(written, size);
        cells = new int[written.size()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] =
                    symbols == null ? Symbols.plainValue(written.get(cell)) : symbols.value(written.get(cell), size);
            if (cells[cell] < 0) {
                throw lines.get(cell * lines.size() / cells.length)
                        .error(Spelling.quote(written.get(cell)) + " is not a cell; use "
                                + (symbols == null ? "numbers, and 0 or ." : symbols + ", and .")
                                + " for an empty cell");
            }
        }
        return grid(cells, lines);
    }

    /** After its puzzle, an .sdk file may hold how far the player had come. */
    private static void skipSavedProgress(Input input, List<Line> grid) {
        Line next = grid.size() > 1 && input.isReady() ? input.peek(0) : null;
        if (next != null
                && next.text().startsWith("[")
                && next.text().matches("(?i)\\[(?:state|pencilmarks|colou?rs)]")) {
            while (input.hasNext() && !requireNonNull(input.peek(0)).text().equalsIgnoreCase("[puzzle]")) {
                input.next();
            }
        }
    }

    private List<String> oneLine(Line line, List<String> cells) {
        int size = (int) Math.sqrt(cells.size());
        if (size * size != cells.size() || size == 0) {
            int likely = givenSize > 0 ? givenSize : cells.size() > 200 ? (int) Math.round(Math.sqrt(cells.size())) : 9;
            throw line.error(
                    line.isTitleLike()
                            ? Spelling.quote(line.text()) + " is not a grid"
                            : "there are " + cells.size() + " cells, but a " + likely + "x" + likely + " grid has "
                                    + likely * likely);
        }
        if (line.cellCount() == 0) {
            throw line.error("the row is empty");
        }
        return cells;
    }

    private static List<String> rows(List<Line> rows, GridLines finder) {
        int width = finder.cells(rows.get(0)).size();
        List<String> cells = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            List<String> inRow = finder.cells(rows.get(row));
            if (inRow.size() != width) {
                throw rows.get(row)
                        .error("row " + (row + 1) + " has " + inRow.size() + " cells, but row 1 has " + width);
            }
            cells.addAll(inRow);
        }
        if (width != rows.size()) {
            throw rows.get(rows.size() - 1)
                    .error("the grid is " + width + " cells wide, but has " + rows.size() + " rows");
        }
        return cells;
    }

    private Grid grid(int[] cells, List<Line> lines) {
        int size = (int) Math.sqrt(cells.length);
        if (givenSize > 0 && size != givenSize) {
            throw lines.get(0).error("the size is given as " + givenSize + ", but the grid is " + size + "x" + size);
        }
        if (size > Geometry.MAX_SIZE) {
            throw lines.get(0).error("there are " + size + " rows; the limit is " + Geometry.MAX_SIZE);
        }
        Geometry geometry = Geometry.of(size, hasBoxes);
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] > size) {
                String shown = symbols == null ? Integer.toString(cells[cell]) : symbols.label(cells[cell]);
                throw lines.get(cell * lines.size() / cells.length)
                        .error(geometry.name(cell) + " holds " + shown + ", which is too high for a " + size + "x"
                                + size + " grid");
            }
        }
        return new Grid(geometry, cells);
    }
}
