package unpuzzle.queens;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.Line;
import unpuzzle.engine.text.Spelling;

/** Reads boards that are drawn square by square: with Q, or as a matrix of 0 and 1. */
final class Drawings {
    private static final int LARGEST = 5_000;
    private static final String QUEENS = "Qq♛♕";
    private static final String EMPTY = "-._*xX";
    private static final String SPACING = " \t|,;/\"[]()";

    private Drawings() {}

    static boolean isNext(Input input) {
        Line first = requireNonNull(input.peek(0));
        if (isRule(first) || isMatrix(input, first)) {
            return true;
        }
        if (!isRow(first)) {
            return false;
        }
        // A line of underscores is an empty board, unless it is the top of a drawing.
        boolean underscores = first.text().chars().allMatch(mark -> mark == '_' || SPACING.indexOf(mark) >= 0);
        for (int ahead = 1; underscores && ahead < Math.min(first.cellCount(), 32); ahead++) {
            Line line = input.peek(ahead);
            if (line == null || !isRow(line) || line.startsParagraph()) {
                break;
            }
            underscores = line.text().chars().noneMatch(mark -> QUEENS.indexOf(mark) >= 0);
        }
        return !underscores || first.text().contains("/");
    }

    private static boolean isRule(Line line) {
        return line.text().contains("+") && line.text().chars().allMatch(mark -> "+-= ".indexOf(mark) >= 0);
    }

    private static boolean isRow(Line line) {
        return line.text()
                .chars()
                .allMatch(mark -> QUEENS.indexOf(mark) >= 0 || EMPTY.indexOf(mark) >= 0 || SPACING.indexOf(mark) >= 0);
    }

    /** As lists, these would be a batch of boards with every queen but one in the first column, which nobody means. */
    private static boolean isMatrix(Input input, Line first) {
        if (!first.text().chars().allMatch(mark -> mark == '0' || mark == '1' || SPACING.indexOf(mark) >= 0)) {
            return false;
        }
        List<Line> rows = first.rows();
        int size = squares(rows.get(0)).length();
        for (int row = 0; row < size && size >= 4 && size <= LARGEST; row++) {
            Line line = rows.size() > 1 ? (row < rows.size() ? rows.get(row) : null) : input.peek(row);
            String squares = line == null ? "" : squares(line);
            if (squares.length() != size || !squares.replace("0", "").equals("1")) {
                return false;
            }
        }
        return size >= 4 && size <= LARGEST;
    }

    static Board read(Input input) {
        Line first = input.next();
        while (isRule(first) && input.hasNext()) {
            first = input.next();
        }
        boolean matrix = first.text().contains("1") && first.text().contains("0");
        List<Line> rows = new ArrayList<>(first.rows());
        int size = squares(rows.get(0)).length();
        if (size > LARGEST || size == 0) {
            throw first.error("a drawing has 1 to " + LARGEST + " rows; give a larger board as a list of columns");
        }
        for (Line next; first.rows().size() == 1 && (next = input.peek(0)) != null; ) {
            if (isRule(next) && (rows.size() < size || !next.startsParagraph())) {
                input.next();
            } else if (rows.size() < size
                    && (matrix || isRow(next))
                    && !next.text().contains("/")) {
                rows.add(input.next());
            } else {
                break;
            }
        }
        if (rows.size() != size) {
            throw first.error("the drawing is " + size + " squares wide, but has " + rows.size()
                    + (rows.size() == 1 ? " row" : " rows"));
        }
        int[] columns = new int[size];
        for (int row = 0; row < size; row++) {
            columns[row] = queenOf(rows.get(row), row, size, matrix ? "1" : QUEENS);
        }
        return Board.of(columns);
    }

    private static int queenOf(Line line, int row, int size, String marks) {
        String squares = squares(line);
        int[] queens = IntStream.range(0, squares.length())
                .filter(column -> marks.indexOf(squares.charAt(column)) >= 0)
                .toArray();
        if (!marks.equals("1") && !isRow(line)) {
            throw line.error(
                    Spelling.quote(line.text()) + " is not a row of a drawing; use Q, and . or - for an empty square");
        }
        if (squares.length() != size || queens.length > 1) {
            throw line.error("row " + row + " has "
                    + (queens.length > 1
                            ? queens.length + " queens; a row holds one"
                            : squares.length() + " squares, but row 0 has " + size));
        }
        return queens.length == 0 ? Board.OPEN : queens[0];
    }

    /** Between bars, an empty square may be left blank. */
    private static String squares(Line row) {
        String text = row.text().startsWith("|") && row.text().matches("\\|[| Qq♛♕]*\\|")
                ? row.text().replaceAll("(?<=\\|) +(?=\\|)", ".")
                : row.text();
        StringBuilder squares = new StringBuilder();
        text.chars().filter(mark -> SPACING.indexOf(mark) < 0).forEach(mark -> squares.append((char) mark));
        return squares.toString();
    }
}
