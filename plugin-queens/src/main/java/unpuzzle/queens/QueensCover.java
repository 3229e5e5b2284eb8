package unpuzzle.queens;

import java.util.stream.IntStream;
import unpuzzle.engine.placement.ExactCover;
import unpuzzle.engine.plugin.Budget;

/** The queens as an exact cover: an option is a square; rows and columns must be covered, and diagonals may be. */
final class QueensCover implements ExactCover {
    private final Board fixed;
    private final boolean unique;
    private final int size;
    private final int[] squares;

    QueensCover(Board fixed, boolean unique, Budget budget) {
        this.fixed = fixed;
        this.unique = unique;
        this.size = fixed.size();
        budget.reserve((long) Integer.BYTES * size * size);
        squares = IntStream.range(0, size * size)
                .map(i -> fromMiddle(i / size) * size + fromMiddle(i % size))
                .filter(square ->
                        fixed.column(square / size) == Board.OPEN || fixed.column(square / size) == square % size)
                .toArray();
    }

    /** The middle lines first: their queens rule out the most, which makes the search far smaller. */
    private int fromMiddle(int rank) {
        return (size - 1) / 2 + (rank % 2 == 0 ? -rank / 2 : (rank + 1) / 2);
    }

    private int rankOf(int index) {
        int offset = index - (size - 1) / 2;
        return offset > 0 ? 2 * offset - 1 : -2 * offset;
    }

    @Override
    public int primaryItems() {
        return 2 * size;
    }

    @Override
    public int secondaryItems() {
        return Lines.count(size) - size;
    }

    @Override
    public int options() {
        return squares.length;
    }

    @Override
    public int[] items(int option) {
        int row = squares[option] / size;
        int column = squares[option] % size;
        return new int[] {
            2 * rankOf(row),
            2 * rankOf(column) + 1,
            size + Lines.rising(row, column, size),
            size + Lines.falling(row, column, size)
        };
    }

    @Override
    public int[] state(int[] chosen, int count) {
        int[] columns = fixed.toArray();
        for (int i = 0; i < count; i++) {
            columns[squares[chosen[i]] / size] = squares[chosen[i]] % size;
        }
        return columns;
    }

    @Override
    public boolean isCounted(int[] chosen, int count) {
        return !unique || Symmetry.isFirstOfItsKind(state(chosen, count), fixed);
    }
}
