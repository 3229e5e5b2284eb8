package unpuzzle.sudoku;

import java.util.Arrays;

/** The deductions that people make, on a grid's pencil marks. Each says whether it removed a candidate. */
final class Techniques {
    private final Geometry geometry;
    private final int[] candidates;

    Techniques(Grid grid) {
        geometry = grid.geometry;
        candidates = grid.candidates();
    }

    boolean isSolved() {
        return Arrays.stream(candidates).allMatch(marks -> Integer.bitCount(marks) == 1);
    }

    /**
     * Naked: k cells of a unit with only k numbers among them keep those from the rest. Hidden: k numbers with only k
     * cells among them keep other numbers out. Singles are k = 1.
     */
    boolean subsets(int k) {
        boolean removed = false;
        for (int[] unit : geometry.units) {
            int[] numbersByPlace = new int[unit.length];
            int[] placesByNumber = new int[unit.length];
            for (int place = 0; place < unit.length; place++) {
                numbersByPlace[place] = candidates[unit[place]];
                for (int rest = numbersByPlace[place]; rest != 0; rest &= rest - 1) {
                    placesByNumber[Integer.numberOfTrailingZeros(rest)] |= 1 << place;
                }
            }
            removed |=
                    forEachClosedSet(numbersByPlace, k, 0, 0, 0, (places, numbers) -> remove(unit, ~places, numbers));
            removed |=
                    forEachClosedSet(placesByNumber, k, 0, 0, 0, (numbers, places) -> remove(unit, places, ~numbers));
        }
        return removed;
    }

    private interface Deduction {
        boolean apply(int chosen, int union);
    }

    /** Extends the chosen masks, from an index on, to every k whose union has k bits. */
    private static boolean forEachClosedSet(int[] masks, int k, int from, int chosen, int union, Deduction deduction) {
        if (Integer.bitCount(chosen) == k) {
            return deduction.apply(chosen, union);
        }
        boolean removed = false;
        for (int index = from; index < masks.length; index++) {
            if (Integer.bitCount(union | masks[index]) <= k) {
                removed |= forEachClosedSet(masks, k, index + 1, chosen | 1 << index, union | masks[index], deduction);
            }
        }
        return removed;
    }

    private boolean remove(int[] unit, int places, int numbers) {
        boolean removed = false;
        for (int place = 0; place < unit.length; place++) {
            if ((places >> place & 1) != 0) {
                removed |= (candidates[unit[place]] & numbers) != 0;
                candidates[unit[place]] &= ~numbers;
            }
        }
        return removed;
    }

    /** Where a box and a line cross: a number that one of them has only there, the other cannot have elsewhere. */
    boolean lockedCandidates() {
        boolean removed = false;
        for (int box = 2 * geometry.size; box < geometry.units.length; box++) {
            for (int line = 0; line < 2 * geometry.size; line++) {
                removed |= confine(box, line);
                removed |= confine(line, box);
            }
        }
        return removed;
    }

    private boolean confine(int unit, int crossing) {
        int outside = 0;
        for (int cell : geometry.units[unit]) {
            outside |= isIn(cell, crossing) ? 0 : candidates[cell];
        }
        int places = 0;
        for (int place = 0; place < geometry.size; place++) {
            places |= isIn(geometry.units[crossing][place], unit) ? 0 : 1 << place;
        }
        return remove(geometry.units[crossing], places, ~outside);
    }

    private boolean isIn(int cell, int unit) {
        return geometry.unitsOf[cell][unit / geometry.size] == unit;
    }
}
