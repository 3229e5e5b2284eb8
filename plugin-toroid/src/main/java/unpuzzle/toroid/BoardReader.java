package unpuzzle.toroid;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.option.Size;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.Line;
import unpuzzle.engine.text.TileGrid;

/** Reads a board in numbers or in letters, and tells from its tiles whether it is coloured or a Loopover. */
final class BoardReader implements TileGrid.Dialect {
    private final boolean letters;

    private BoardReader(boolean letters) {
        this.letters = letters;
    }

    static Board read(Input input, @Nullable Size size) {
        BoardReader reader =
                new BoardReader(requireNonNull(input.peek(0)).text().chars().noneMatch(Character::isDigit));
        TileGrid grid = TileGrid.readGameId(input, reader, Board.MAX_CELLS)
                .orElseGet(() ->
                        TileGrid.read(input, reader, size == null ? 0 : size.rows() * size.columns(), Board.MAX_CELLS));
        return reader.board(size == null ? grid : grid.resized(size.rows(), size.columns()));
    }

    @Override
    public List<String> cells(Line row) {
        return letters && row.cellCount() > 0
                ? List.of(String.join("", row.cells()).split("", 0))
                : row.cells();
    }

    @Override
    public int cellCount(Line row) {
        return letters && row.text().length() < Board.MAX_CELLS
                ? cells(row).size()
                : letters ? row.text().length() : row.cellCount();
    }

    /** A row of letters may spell a word. It is a row if the next is as long. */
    static boolean mayBeTitle(Input input) {
        Line line = requireNonNull(input.peek(0));
        if (!line.isTitleLike()
                || !line.text()
                        .chars()
                        .allMatch(letter -> (letter < 128 && Character.isLetter(letter)) || letter == '/')) {
            return line.isTitleLike();
        }
        Line next = input.peek(1);
        return !line.text().contains("/")
                && (next == null
                        || next.startsParagraph()
                        || next.text().length() != line.text().length()
                        || !Character.isLetter(next.text().charAt(0)));
    }

    @Override
    public int tile(String cell) {
        if (!letters) {
            return TileGrid.number(cell);
        }
        int letter = cell.length() == 1 ? Character.toUpperCase(cell.charAt(0)) : 0;
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' : -1;
    }

    @Override
    public boolean allowsRepeats() {
        return true;
    }

    private Board board(TileGrid grid) {
        if (Math.max(grid.rows(), grid.columns()) > Board.MAX_SIDE) {
            throw grid.error(0, "the board is too large; the limit is " + Board.MAX_SIDE + " tiles a side");
        }
        int[] tiles = grid.tiles();
        BitSet present = new BitSet();
        Arrays.stream(tiles).forEach(tile -> present.set(Math.min(tile, tiles.length + 1)));
        // A board with a mistake is judged as the kind that it is nearer to.
        int kinds = present.cardinality();
        boolean coloured = kinds < tiles.length && kinds - grid.rows() <= tiles.length - kinds;
        Board.Labels labels = letters
                ? Board.Labels.LETTERS
                : coloured || present.get(0) || !present.get(tiles.length)
                        ? Board.Labels.FROM_ZERO
                        : Board.Labels.FROM_ONE;
        if (labels == Board.Labels.FROM_ONE) {
            Arrays.setAll(tiles, cell -> tiles[cell] - 1);
        }
        Board board = new Board(new Torus(grid.rows(), grid.columns()), tiles, coloured, labels);
        checkCounts(board, grid);
        return board;
    }

    private static void checkCounts(Board board, TileGrid grid) {
        int wanted = board.coloured ? grid.columns() : 1;
        int[] counts = new int[board.kinds()];
        int surplus = -1;
        for (int cell = 0; cell < board.tiles.length; cell++) {
            int tile = board.tiles[cell];
            if ((tile >= counts.length || ++counts[tile] > wanted) && surplus < 0) {
                surplus = cell;
            }
        }
        if (surplus < 0) {
            return;
        }
        int tile = board.tiles[surplus];
        int lacking = IntStream.range(0, counts.length)
                .filter(each -> counts[each] < wanted)
                .findFirst()
                .orElseThrow();
        String noun = board.coloured ? "colour " : "tile ";
        long copies = Arrays.stream(board.tiles).filter(each -> each == tile).count();
        throw grid.error(
                surplus,
                noun + board.label(tile) + " appears " + times(copies) + " and " + noun + board.label(lacking) + " "
                        + times(counts[lacking])
                        + ", but a " + grid.rows() + "x" + grid.columns() + (board.coloured ? " coloured" : " Loopover")
                        + " board has each of "
                        + board.label(0) + " to " + board.label(counts.length - 1) + " " + times(wanted)
                        + (grid.rows() == 1 ? "; for several rows, give --size or put / between them" : ""));
    }

    private static String times(long count) {
        return count == 0 ? "never" : count == 1 ? "once" : count == 2 ? "twice" : count + " times";
    }
}
