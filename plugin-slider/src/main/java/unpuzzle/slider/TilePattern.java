package unpuzzle.slider;

import java.util.Collections;
import java.util.Comparator;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.table.DistanceTable;

/**
 * A group of tiles with its table. Of the group's mirror images the table is for the least, so that groups of one shape
 * share it, whatever the goal. Immutable.
 */
final class TilePattern {
    /** The group's cells in the goal. */
    final int homes;

    /** Where each cell of the board is on the table's board. */
    final int[] image;

    final PatternIndex index;

    private final int imageOfHomes;
    private final int imageOfBlank;
    private final String name;

    TilePattern(Cells cells, int homes, int blank) {
        int region = cells.flood(1 << blank, cells.all() & ~homes);
        this.homes = homes;
        image = Collections.min(
                cells.symmetries(),
                Comparator.<int[]>comparingInt(symmetry -> Cells.imageOf(homes, symmetry))
                        .thenComparingInt(symmetry -> Cells.imageOf(region, symmetry)));
        index = PatternIndex.of(cells, Integer.bitCount(homes));
        imageOfHomes = Cells.imageOf(homes, image);
        imageOfBlank = Integer.numberOfTrailingZeros(Cells.imageOf(region, image));
        StringBuilder words = new StringBuilder("slider " + cells.rows() + "x" + cells.columns() + " cells");
        for (int rest = imageOfHomes; rest != 0; rest &= rest - 1) {
            words.append(' ').append(Integer.numberOfTrailingZeros(rest));
        }
        name = words + " blank " + imageOfBlank;
    }

    /** The place in the goal's order of the tile that belongs in this cell. */
    int placeOf(int home) {
        return Integer.bitCount(imageOfHomes & ((1 << image[home]) - 1));
    }

    DistanceTable table(Budget budget) {
        return budget.table(name, () -> index.towards(imageOfHomes, imageOfBlank));
    }
}
