package unpuzzle.sudoku;

import java.util.Arrays;
import java.util.function.IntFunction;
import unpuzzle.engine.plugin.Canvas;

/** Draws the givens on grey and the other numbers in blue. A number that its row, column or box repeats is marked. */
final class SudokuDrawing {
    private static final double MARGIN = 0.05;

    private SudokuDrawing() {}

    static void draw(Grid givens, Grid grid, IntFunction<String> labels, Canvas canvas) {
        Geometry geometry = grid.geometry;
        int size = geometry.size;
        canvas.size(size + 2 * MARGIN, size + 2 * MARGIN);
        for (int cell = 0; cell < geometry.cells; cell++) {
            if (givens.cells[cell] != 0) {
                canvas.rectangle(left(cell, size), top(cell, size), 1, 1, 0, 0xE3E7EB);
            }
        }
        for (int line = 0; line <= size; line++) {
            canvas.line(
                    MARGIN + line,
                    0.01,
                    MARGIN + line,
                    size + 2 * MARGIN - 0.01,
                    line % geometry.boxColumns == 0 ? 0.08 : 0.02,
                    Canvas.INK);
            canvas.line(
                    0.01,
                    MARGIN + line,
                    size + 2 * MARGIN - 0.01,
                    MARGIN + line,
                    line % geometry.boxRows == 0 ? 0.08 : 0.02,
                    Canvas.INK);
        }
        for (int cell = 0; cell < geometry.cells; cell++) {
            if (grid.cells[cell] != 0) {
                // Local search swaps numbers within a column.
                Canvas piece = canvas.piece(cell % size + " " + grid.cells[cell], left(cell, size), top(cell, size));
                boolean repeated = isRepeated(grid, cell);
                if (repeated) {
                    piece.rectangle(0.12, 0.12, 0.76, 0.76, 0.38, Canvas.CONFLICT);
                }
                piece.label(
                        0.5,
                        0.5,
                        size > 9 ? 0.52 : 0.62,
                        labels.apply(grid.cells[cell]),
                        repeated ? 0xFFFFFF : givens.cells[cell] != 0 ? Canvas.INK : 0x0072B2);
            }
        }
    }

    private static double left(int cell, int size) {
        return MARGIN + cell % size;
    }

    private static double top(int cell, int size) {
        int row = cell / size;
        return MARGIN + row;
    }

    private static boolean isRepeated(Grid grid, int cell) {
        return Arrays.stream(grid.geometry.unitsOf[cell])
                .flatMap(unit -> Arrays.stream(grid.geometry.units[unit]))
                .anyMatch(other -> other != cell && grid.cells[other] == grid.cells[cell]);
    }
}
