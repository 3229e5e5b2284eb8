package unpuzzle.slider;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.option.Size;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Line;
import unpuzzle.engine.text.Spelling;
import unpuzzle.engine.text.Syntax;
import unpuzzle.engine.text.TileGrid;

/** Reads one board in any of the slider's formats. */
final class BoardReader implements TileGrid.Dialect {

    /** After Korf's tiles may come his figures for the instance, such as its length and its nodes. */
    private static final int MOST_TRAILING_FIGURES = 3;

    static final Syntax SYNTAX = Syntax.STANDARD.numeric();

    private static final Pattern GOAL_LABEL = Pattern.compile("(?i)(?:goal|target)(?:[ _]state)?\\s*[:=]?\\s*");

    private boolean impliesBlankLast;
    private @Nullable Goal goal;

    static Board goal(String text) {
        Line line = Input.of(text.replace('\n', '/'), SYNTAX).peek(0);
        if (line == null) {
            throw new InputException(Spelling.quote(text) + " is not a board");
        }
        return checked(TileGrid.of(line.rows(), new BoardReader(), Board.MAX_CELLS));
    }

    /** The goal that was written with the board, after an arrow or the word "goal". */
    @Nullable
    Goal writtenGoal() {
        return goal;
    }

    Board read(Input input, @Nullable Size size) {
        Line first = requireNonNull(input.peek(0));
        int arrow = first.text().indexOf("->");
        if (arrow > 0) {
            input.next();
            Board board = readBoard(Input.of(first.text().substring(0, arrow), SYNTAX), size);
            goal = Goal.parse(first.text().substring(arrow + 2).strip());
            return board;
        }
        Board board = readBoard(input, size);
        // A person who types boards is not kept waiting for a goal that will not come.
        Line next = input.isReady() ? input.peek(0) : null;
        Matcher label =
                next == null || !Character.isLetter(next.text().charAt(0)) ? null : GOAL_LABEL.matcher(next.text());
        if (label != null && label.lookingAt()) {
            String rest = input.next().text().substring(label.end());
            goal = Goal.parse(
                    rest.isEmpty() ? new BoardReader().readBoard(input, size).text() : rest);
        }
        return board;
    }

    /** Whether the board came in a format whose users put the blank last. */
    boolean impliesBlankLast() {
        return impliesBlankLast;
    }

    @Override
    public int tile(String cell) {
        return cell.length() == 1 && "-_xX.*".contains(cell) ? Board.BLANK : TileGrid.number(cell);
    }

    private Board readBoard(Input input, @Nullable Size size) {
        Line first = input.peek(0);
        if (first == null) {
            throw new InputException("a board is missing");
        }
        TileGrid grid = readGrid(input, first, size == null ? 0 : size.rows() * size.columns());
        if (size != null) {
            grid = grid.resized(size.rows(), size.columns());
        } else if (grid.rows() == 1
                && !first.text().contains("/")
                && !first.text().contains(":")) {
            grid = squared(grid);
        }
        return checked(grid);
    }

    private TileGrid readGrid(Input input, Line first, int statedCells) {
        Optional<TileGrid> gameId = TileGrid.readGameId(input, this, Board.MAX_CELLS);
        if (gameId.isPresent()) {
            impliesBlankLast = true;
            return gameId.get();
        }
        if (isSizeLine(
                first.rows().get(0), first.rows().size() > 1 ? first.rows().get(1) : input.peek(1))) {
            return readAfterSizeLine(input);
        }
        List<String> indexed = first.cellCount() == statedCells ? null : withoutIndex(first);
        if (indexed != null) {
            input.next();
            return grid(List.of(first.withText(String.join(" ", indexed))));
        }
        TileGrid grid = TileGrid.read(input, this, statedCells, Board.MAX_CELLS);
        impliesBlankLast = grid.lines().stream()
                .anyMatch(line -> line.text().contains("x") || line.text().contains("X"));
        return grid;
    }

    private TileGrid grid(List<Line> rows) {
        return TileGrid.of(rows, this, Board.MAX_CELLS);
    }

    /** A lone number above a longer row; above another lone number it is the top of a board one column wide. */
    private static boolean isSizeLine(Line line, @Nullable Line next) {
        return next != null && TileGrid.number(line.text()) > 1 && next.cellCount() > 1;
    }

    private TileGrid readAfterSizeLine(Input input) {
        impliesBlankLast = true;
        List<Line> rows = new ArrayList<>(input.next().rows());
        int side = TileGrid.number(rows.remove(0).text());
        long tiles = rows.stream().mapToLong(Line::cellCount).sum();
        boolean tooLarge = (long) side * side > Board.MAX_CELLS;
        for (Line next;
                tiles < (long) side * side
                        && (next = input.peek(0)) != null
                        && next.cellCount() > 1
                        && !next.isTitleLike(); ) {
            tiles += input.next().cellCount();
            rows.addAll(tooLarge ? List.of() : next.rows());
        }
        if (tooLarge || rows.isEmpty()) {
            throw new InputException(
                    tooLarge
                            ? "a board of side " + side + " is too large; the limit is " + Board.MAX_CELLS + " cells"
                            : "no tiles follow the size");
        }
        return grid(rows).resized(side, side);
    }

    /** The tiles of a line that has an index in front of a square board; else null. */
    private @Nullable List<String> withoutIndex(Line line) {
        List<String> cells = line.cellCount() > Board.MAX_CELLS + 1 ? List.of() : line.cells();
        int side = (int) Math.sqrt(cells.size() - 1.0);
        int count = side * side;
        if (side < 3
                || cells.size() > 1 + count + (side > 3 ? MOST_TRAILING_FIGURES : 0)
                || line.text().contains("/")
                || line.rows().size() > 1) {
            return null;
        }
        List<String> tiles = cells.subList(1, 1 + count);
        boolean whole = tiles.stream()
                        .mapToInt(this::tile)
                        .filter(tile -> tile >= 0 && tile < count)
                        .distinct()
                        .count()
                == count;
        // With its index, a whole board of another shape could pass for a square one that has figures after it.
        boolean isBoardItself = cells.size() > count + 1
                && cells.stream()
                                .mapToInt(this::tile)
                                .filter(tile -> tile >= 0 && tile < cells.size())
                                .distinct()
                                .count()
                        == cells.size();
        return whole && !isBoardItself ? tiles : null;
    }

    /** Tiles on one line are a square if they can be, and a single row only if they can be nothing else. */
    private static TileGrid squared(TileGrid flat) {
        int count = flat.columns();
        int side = (int) Math.sqrt(count);
        if (side * side == count) {
            return flat.resized(side, side);
        }
        for (int rows = side; rows > 1; rows--) {
            if (count % rows == 0) {
                throw flat.error(
                        0,
                        count + " tiles on one line make no square; give the shape, as in --size " + rows + "x"
                                + count / rows + ", or put / between the rows");
            }
        }
        return flat;
    }

    private static Board checked(TileGrid grid) {
        int[] tiles = grid.tiles();
        if (tiles.length < 2) {
            throw grid.error(0, "a board needs at least a tile and the blank");
        }
        BitSet present = new BitSet();
        Arrays.stream(tiles).filter(tile -> tile < tiles.length).forEach(present::set);
        BitSet seen = new BitSet();
        for (int cell = 0; cell < tiles.length; cell++) {
            int tile = tiles[cell];
            if (tile >= tiles.length || seen.get(tile)) {
                String fault = tile >= tiles.length
                        ? " is too high for a " + grid.rows() + "x" + grid.columns() + " board"
                        : " appears twice";
                throw grid.error(cell, name(tile) + fault + ", and " + name(present.nextClearBit(0)) + " is missing");
            }
            seen.set(tile);
        }
        return new Board(grid.rows(), grid.columns(), tiles);
    }

    private static String name(int tile) {
        return tile == Board.BLANK ? "the blank (0)" : "tile " + tile;
    }
}
