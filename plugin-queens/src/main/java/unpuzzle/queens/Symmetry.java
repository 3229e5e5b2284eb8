package unpuzzle.queens;

import java.util.Arrays;

/** The eight rotations and reflections of a solution. */
final class Symmetry {
    private Symmetry() {}

    /** Whether no image that also keeps the fixed queens comes earlier in dictionary order. */
    static boolean isFirstOfItsKind(int[] columns, Board fixed) {
        int last = columns.length - 1;
        int[] image = new int[columns.length];
        for (int symmetry = 1; symmetry < 8; symmetry++) {
            for (int row = 0; row <= last; row++) {
                int down = (symmetry & 1) == 0 ? row : last - row;
                int across = (symmetry & 2) == 0 ? columns[row] : last - columns[row];
                image[symmetry < 4 ? down : across] = symmetry < 4 ? across : down;
            }
            if (Arrays.compare(image, columns) < 0 && fixed.isKeptBy(image)) {
                return false;
            }
        }
        return true;
    }
}
