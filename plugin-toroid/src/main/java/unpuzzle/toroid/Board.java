package unpuzzle.toroid;

import java.util.Optional;
import java.util.stream.IntStream;
import unpuzzle.engine.table.Arrangements;

/**
 * Tiles on a torus. Nobody changes the array.
 *
 * <p>On a coloured board a tile is the row that it belongs in; on a Loopover board, the cell.
 */
final class Board {
    static final int MAX_CELLS = 1_000_000;
    static final int MAX_SIDE = 5_000;

    /** How the user wrote tile 0. */
    enum Labels {
        FROM_ZERO,
        FROM_ONE,
        LETTERS
    }

    final Torus torus;
    final int[] tiles;
    final boolean coloured;
    private final Labels labels;

    Board(Torus torus, int[] tiles, boolean coloured, Labels labels) {
        this.torus = torus;
        this.tiles = tiles;
        this.coloured = coloured;
        this.labels = labels;
    }

    int goalTile(int cell) {
        return coloured ? cell / torus.columns() : cell;
    }

    int homeRow(int tile) {
        return coloured ? tile : tile / torus.columns();
    }

    /** How many different tiles there are. */
    int kinds() {
        return coloured ? torus.rows() : tiles.length;
    }

    boolean isOneLine() {
        return torus.rows() == 1 || torus.columns() == 1;
    }

    String label(int tile) {
        return labels == Labels.LETTERS
                ? Character.toString('A' + tile)
                : Integer.toString(labels == Labels.FROM_ONE ? tile + 1 : tile);
    }

    /** Why these tiles cannot be sorted, if so. Steps never change the answer. */
    Optional<String> whyUnsolvable() {
        if (isOneLine()) {
            boolean rotated =
                    IntStream.range(0, tiles.length).allMatch(cell -> tiles[cell] == (tiles[0] + cell) % kinds());
            String hint = torus.rows() == 1 ? "; for a board of several rows, give --size or put / between them" : "";
            return rotated
                    ? Optional.empty()
                    : Optional.of("a single line can only rotate, and this is no rotation of the goal" + hint);
        }
        if (!coloured && tiles.length % 2 == 1 && Arrangements.isOdd(tiles)) {
            return Optional.of("the tiles are an odd permutation, and with both sides odd every step is an even one");
        }
        return Optional.empty();
    }
}
