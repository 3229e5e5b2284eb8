package unpuzzle.slider.pdb;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import unpuzzle.slider.Sliders;
import unpuzzle.slider.model.Board;

class SliderPrunerTest {
    private static List<Integer> withBlankAt(int cell, int cells) {
        List<Integer> tiles = new ArrayList<>(IntStream.range(0, cells).boxed().toList());
        Collections.swap(tiles, 0, cell);
        return tiles;
    }

    /** Gives the listener the board at the end of each path that is not pruned, and the path's length. */
    private record Walk(SliderPruner pruner, int columns, int deepest, ObjIntConsumer<List<Integer>> listener) {
        void from(List<Integer> tiles) {
            below(tiles, pruner.rootContext(tiles.indexOf(0)), 0);
        }

        private void below(List<Integer> tiles, int context, int depth) {
            listener.accept(tiles, depth);
            for (int move : depth < deepest ? pruner.branches(context) : new int[0]) {
                int blank = tiles.indexOf(0);
                List<Integer> next = new ArrayList<>(tiles);
                Collections.swap(next, blank, blank + new int[] {-columns, -1, 1, columns}[move & 3]);
                below(next, pruner.follow(context, move), depth + 1);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 4, 8, 5", "2, 2, 8, 12", "2, 3, 6, 21", "3, 2, 8, 21", "2, 4, 8, 24", "3, 3, 8, 18"})
    void everyBoardKeepsAShortestPathFromEveryCell(int rows, int columns, int longest, int deepest) {
        // Cells 0, 1 and 4 of the 3x3 are a corner, an edge and the middle.
        for (int cell = 0; cell < rows * columns; cell++) {
            if (rows * columns == 9
                    && !Boolean.getBoolean("thorough")
                    && !List.of(0, 1, 4).contains(cell)) {
                continue;
            }
            List<Integer> tiles = withBlankAt(cell, rows * columns);
            Board start = new Board(rows, columns, Sliders.tiles(tiles));
            Map<List<Integer>, Integer> expected = Sliders.distances(start);
            expected.values().removeIf(distance -> distance > deepest);
            Map<List<Integer>, Integer> reached = new HashMap<>();

            new Walk(
                            SliderPruner.of(start, longest),
                            columns,
                            deepest,
                            (board, depth) -> reached.merge(board, depth, Math::min))
                    .from(tiles);

            assertThat(reached.equals(expected)).as("from %s", tiles).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"4, 4", "5, 5", "2, 16", "8, 4"})
    void noBoardIsReachedTwiceWithinTheLengthThatIsPruned(int rows, int columns) {
        for (int cell = 0; cell < rows * columns; cell++) {
            List<Integer> tiles = withBlankAt(cell, rows * columns);
            SliderPruner pruner = SliderPruner.of(new Board(rows, columns, Sliders.tiles(tiles)), 8);
            List<List<Integer>> reached = new ArrayList<>();

            new Walk(pruner, columns, 8, (board, depth) -> reached.add(board)).from(tiles);

            assertThat(reached.size()).isGreaterThan(8).isEqualTo(new HashSet<>(reached).size());
        }
    }
}
