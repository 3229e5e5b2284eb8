package unpuzzle.slider;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.option.Size;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Spelling;

/** Where the tiles must end: a standard pattern, which fits any shape, or the user's own board. */
final class Goal {
    static final Goal BLANK_FIRST = new Goal("blank-first", null);
    static final Goal BLANK_LAST = new Goal("blank-last", null);
    static final Goal SNAIL = new Goal("snail", null);
    static final List<Goal> STANDARD = List.of(BLANK_FIRST, BLANK_LAST, SNAIL);

    private final String name;
    private final @Nullable Board own;

    private Goal(String name, @Nullable Board own) {
        this.name = name;
        this.own = own;
    }

    static Goal parse(String text) {
        for (Goal goal : STANDARD) {
            if (goal.name.equalsIgnoreCase(text)) {
                return goal;
            }
        }
        if (text.chars().noneMatch(Character::isDigit)) {
            throw new InputException(Spelling.unknown(
                            "goal", text, STANDARD.stream().map(Goal::name).toList()) + ", or a board");
        }
        return new Goal(text, BoardReader.goal(text));
    }

    String name() {
        return name;
    }

    /** This goal at a size; with none, in its own shape or as a 3x3. */
    Board ofSize(@Nullable Size size) {
        if (size == null && own != null) {
            int side = (int) Math.sqrt(own.tiles.length);
            return own.rows == 1 && side * side == own.tiles.length ? new Board(side, side, own.tiles) : own;
        }
        int rows = size == null ? 3 : size.rows();
        int columns = size == null ? 3 : size.columns();
        return shapedLike(new Board(rows, columns, new int[rows * columns]));
    }

    /** This goal in the shape of a board. */
    Board shapedLike(Board board) {
        int cells = board.tiles.length;
        if (own != null) {
            if (own.tiles.length != cells || (own.rows > 1 && own.rows != board.rows)) {
                throw new InputException("the goal is " + own.rows + "x" + own.columns + ", but the board is "
                        + board.rows + "x" + board.columns);
            }
            return new Board(board.rows, board.columns, own.tiles);
        }
        int[] tiles = new int[cells];
        if (this == SNAIL) {
            fillSpiral(board, tiles);
        } else {
            Arrays.setAll(tiles, cell -> this == BLANK_FIRST ? cell : (cell + 1) % cells);
        }
        return new Board(board.rows, board.columns, tiles);
    }

    /** Clockwise from the top left corner inwards; the cell left over is the blank. */
    private static void fillSpiral(Board shape, int[] tiles) {
        List<Direction> clockwise = List.of(Direction.R, Direction.D, Direction.L, Direction.U);
        int heading = 0;
        int cell = 0;
        for (int tile = 1; tile < tiles.length; tile++) {
            tiles[cell] = tile;
            int next = shape.neighbour(cell, clockwise.get(heading));
            if (next < 0 || tiles[next] != 0) {
                heading = (heading + 1) % clockwise.size();
                next = shape.neighbour(cell, clockwise.get(heading));
            }
            cell = next;
        }
    }
}
