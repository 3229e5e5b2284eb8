package unpuzzle.queens.bitmask;

import java.util.ArrayList;
import java.util.List;

/**
 * The queens of the top rows, which are the root of a subtree. A branch is named by its queen's column, counted from 1.
 *
 * <p>Bit c of a mask is column c. Three masks hold the squares of the next row that the queens attack, and the two for
 * the diagonals shift by one with each row. Two rows below a queen in column 2:
 *
 * <pre>
 * column           0 1 2 3 4 5
 * taken            . . x . . .
 * leftDiagonals    x . . . . .
 * rightDiagonals   . . . . x .
 * </pre>
 */
final class TopRows {
    /** The column of each row's queen, counted from 0. */
    final int[] columns;

    int taken;
    int leftDiagonals;
    int rightDiagonals;

    TopRows(List<String> path) {
        columns = new int[path.size()];
        for (int row = 0; row < columns.length; row++) {
            columns[row] = Integer.parseInt(path.get(row)) - 1;
            int queen = 1 << columns[row];
            taken |= queen;
            leftDiagonals = (leftDiagonals | queen) >>> 1;
            rightDiagonals = (rightDiagonals | queen) << 1;
        }
    }

    /** Those of these squares of the next row that no queen attacks. */
    int safe(int squares) {
        return squares & ~(taken | leftDiagonals | rightDiagonals);
    }

    /** The branches that put the next queen on a safe one of these squares. */
    List<String> branches(int squares) {
        List<String> names = new ArrayList<>();
        for (int rest = safe(squares); rest != 0; rest &= rest - 1) {
            names.add(Integer.toString(Integer.numberOfTrailingZeros(rest) + 1));
        }
        return names;
    }
}
