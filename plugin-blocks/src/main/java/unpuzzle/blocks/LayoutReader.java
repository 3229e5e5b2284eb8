package unpuzzle.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.Line;

/** Makes an instance of its grids, with the goals that Klotski and Rush Hour leave unsaid. */
final class LayoutReader {
    private static final int KLOTSKI_ROWS = 5;
    private static final int KLOTSKI_COLUMNS = 4;
    private static final Point KLOTSKI_EXIT = new Point(3, 1);
    private static final int RUSH_HOUR_SIDE = 6;

    private LayoutReader() {}

    static Layout read(Input input, @Nullable Movement given) {
        Grids grids = Grids.read(input);
        List<Line> rows = grids.board();
        Movement movement = given != null ? given : Movement.FREE;
        boolean implied = grids.goal().isEmpty();
        int flatCells = implied && rows.size() == 1 ? Drawing.characters(rows.get(0)).length : 0;
        if (flatCells == Grids.RUSH_HOUR_CELLS) {
            rows = cut(rows.get(0), RUSH_HOUR_SIDE);
            movement = given != null ? given : Movement.RUSH_HOUR;
        } else if (flatCells == Grids.KLOTSKI_CELLS) {
            rows = cut(rows.get(0), KLOTSKI_COLUMNS);
        }
        boolean cars = movement == Movement.RUSH_HOUR || flatCells == Grids.RUSH_HOUR_CELLS;
        String empties = cars ? ".o" : implied ? ".@" : ".";
        String walls = cars ? "#x" : "#";
        Drawing board = new Drawing(rows, "the board", empties, walls);
        if (movement == Movement.RUSH_HOUR) {
            requireStraightPieces(board);
        }
        Map<String, Piece> goals;
        if (implied) {
            Piece goal = cars ? rushHourGoal(board) : klotskiGoal(board);
            goals = Map.of(goal.label(), goal);
        } else {
            goals = drawnGoals(board, new Drawing(grids.goal(), "the goal", empties, walls));
        }
        return new Layout(
                board.rows,
                board.columns,
                board.walls,
                List.copyOf(board.pieces.values()),
                goals,
                movement,
                implied && cars == (movement == Movement.RUSH_HOUR));
    }

    private static List<Line> cut(Line flat, int width) {
        int[] characters = Drawing.characters(flat);
        List<Line> rows = new ArrayList<>();
        for (int first = 0; first < characters.length; first += width) {
            rows.add(flat.withText(new String(characters, first, width)));
        }
        return rows;
    }

    private static void requireStraightPieces(Drawing board) {
        for (Piece piece : board.pieces.values()) {
            if ((piece.shape().height() == 1) == (piece.shape().width() == 1)) {
                throw board.error(
                        piece.cells().get(0),
                        "Rush Hour's pieces are straight and at least two cells long, unlike " + piece.label());
            }
        }
    }

    private static Piece rushHourGoal(Drawing board) {
        Piece car = board.pieces.get("A");
        if (car == null || car.shape().height() > 1) {
            throw board.error("Rush Hour needs a piece A that lies along a row, to drive to the right edge");
        }
        return car.at(new Point(car.corner().row(), board.columns - car.shape().width()));
    }

    private static Piece klotskiGoal(Drawing board) {
        List<Piece> squares = new ArrayList<>(board.pieces.values());
        squares.removeIf(piece -> piece.shape().height() != 2
                || piece.shape().width() != 2
                || piece.shape().cells().size() != 4);
        if (board.rows == KLOTSKI_ROWS && board.columns == KLOTSKI_COLUMNS && squares.size() == 1) {
            int covered = board.pieces.values().stream()
                    .mapToInt(piece -> piece.cells().size())
                    .sum();
            if (covered == Grids.KLOTSKI_CELLS && !squares.get(0).corner().equals(KLOTSKI_EXIT)) {
                throw board.error("the board has no empty cell; . or @ marks one, and any other character is a piece");
            }
            return squares.get(0).at(KLOTSKI_EXIT);
        }
        String others = board.rows == 1
                ? "a line of 20 characters is Klotski, and one of 36 is Rush Hour"
                : board.rows == RUSH_HOUR_SIDE && board.columns == RUSH_HOUR_SIDE
                        ? "for Rush Hour, add --rules rush-hour"
                        : "only Klotski, 5x4 with one 2x2 piece, needs none";
        throw board.error("this " + board.rows + "x" + board.columns
                + " board has no goal. Draw one after a line 'goal', or write GRID -> GOAL; " + others);
    }

    private static Map<String, Piece> drawnGoals(Drawing board, Drawing goal) {
        if (goal.rows != board.rows || goal.columns != board.columns) {
            throw goal.error("the goal is " + goal.rows + "x" + goal.columns + ", but the board is " + board.rows + "x"
                    + board.columns);
        }
        if (goal.pieces.isEmpty()) {
            throw goal.error("the goal shows no piece");
        }
        for (Piece wanted : goal.pieces.values()) {
            Piece piece = board.pieces.get(wanted.label());
            Point where = wanted.cells().get(0);
            if (piece == null) {
                throw goal.error(where, "the board has no piece " + wanted.label() + ", which is drawn");
            }
            if (!piece.shape().cells().equals(wanted.shape().cells())) {
                throw goal.error(where, "piece " + wanted.label() + " has one shape on the board and another");
            }
            for (Point cell : wanted.cells()) {
                if (board.walls.get(cell.row() * board.columns + cell.column())) {
                    throw goal.error(cell, "piece " + wanted.label() + " is drawn on a wall");
                }
            }
        }
        return goal.pieces;
    }
}
