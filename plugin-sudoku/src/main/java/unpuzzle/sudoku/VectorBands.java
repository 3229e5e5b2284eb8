package unpuzzle.sudoku;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.Arrays;
import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * The deductions of {@link ScalarBands}, made on all boards at once and with no branch. A digit takes four lanes: its
 * three bands, and one that stays empty.
 */
final class VectorBands extends BandSolver {
    static final class VectorKit implements Vectors.Kit {
        @Override
        public int lanes() {
            return LANES;
        }

        @Override
        public GridSolver solver(Runnable onGuess) {
            return new VectorBands(onGuess);
        }
    }

    private enum Pass {
        CONTRADICTION,
        PROGRESS,
        STABLE
    }

    private static final int PREFERRED_LANES = IntVector.SPECIES_PREFERRED.length();
    private static final VectorSpecies<Integer> SPECIES = PREFERRED_LANES >= 16
            ? IntVector.SPECIES_512
            : PREFERRED_LANES >= 8 ? IntVector.SPECIES_256 : IntVector.SPECIES_128;
    private static final int LANES = SPECIES.length();
    private static final int LENGTH = (4 * 9 + LANES - 1) / LANES * LANES;

    private static final int FIRST_OF_BOXES = 1 | 1 << 3 | 1 << 6;
    private static final int FIRST_TWO_BOXES = (1 | 1 << 3) * FIRST_OF_ROWS;
    private static final int LAST_BOX = FIRST_OF_ROWS << 6;
    private static final int LOW_OF_ROWS = BAND & ~LAST_OF_ROWS;

    private static final VectorShuffle<Integer> NEXT_BAND = VectorShuffle.fromOp(SPECIES, lane -> bandsOn(lane, 1));
    private static final VectorShuffle<Integer> LAST_BAND = VectorShuffle.fromOp(SPECIES, lane -> bandsOn(lane, 2));
    private static final VectorShuffle<Integer> NEXT_DIGIT = VectorShuffle.fromOp(SPECIES, lane -> (lane ^ 4) % LANES);
    private static final VectorShuffle<Integer> OTHER_HALF = VectorShuffle.fromOp(SPECIES, lane -> (lane ^ 8) % LANES);

    /** In the lanes that hold a board: the first cell of each row, and all cells. */
    private static final int[] ROW_STARTS = inRealLanes(FIRST_OF_ROWS);

    private static final int[] WHOLE = inRealLanes(BAND);

    /**
     * After a pass, by board: its cells that are alone in their rows. By band: all those, and the cells by candidates.
     */
    private final int[] ownSettled = new int[LENGTH];

    private final int[] settled = new int[LANES];
    private final int[] withOne = new int[LANES];
    private final int[] withTwo = new int[LANES];

    private VectorBands(Runnable onGuess) {
        super(onGuess, LENGTH, 1, 4);
    }

    private static int bandsOn(int lane, int bands) {
        return lane % 4 == 3 ? lane : lane / 4 * 4 + (lane % 4 + bands) % 3;
    }

    private static int[] inRealLanes(int value) {
        return IntStream.range(0, LENGTH)
                .map(lane -> lane < 4 * 9 && lane % 4 < 3 ? value : 0)
                .toArray();
    }

    /** Stops once no cell settles. Going on while candidates fall costs more than the guesses that it saves. */
    @Override
    boolean deduce(int[] state, int changedBoard) {
        Arrays.fill(settled, 0);
        Arrays.fill(withOne, 0);
        Pass last = pass(state) == Pass.CONTRADICTION ? Pass.CONTRADICTION : Pass.PROGRESS;
        while (last == Pass.PROGRESS) {
            last = pass(state);
        }
        for (int band = 0; band < 3; band++) {
            open[band] = BAND & ~withOne[band];
            pairs[band] = withTwo[band];
        }
        // The digits placed last have not yet been held against the other bands.
        return last == Pass.STABLE && ((open[0] | open[1] | open[2]) != 0 || pass(state) == Pass.STABLE);
    }

    /** One long method, because a vector that crosses a call which is not inlined becomes an object. */
    private Pass pass(int[] state) {
        IntVector singles = IntVector.fromArray(SPECIES, withOne, 0);
        IntVector taken = IntVector.fromArray(SPECIES, settled, 0);
        IntVector once = IntVector.zero(SPECIES);
        IntVector twice = once;
        IntVector thrice = once;
        IntVector nowSettled = once;
        IntVector faults = once;
        for (int at = 0; at < LENGTH; at += LANES) {
            // Cells that other digits have settled go.
            IntVector cells = IntVector.fromArray(SPECIES, state, at)
                    .lanewise(AND_NOT, taken.lanewise(AND_NOT, IntVector.fromArray(SPECIES, ownSettled, at)));

            // A cell with no other candidate takes its row. Of two in a row one goes, and is then found empty.
            IntVector own = cells.and(singles);
            IntVector lasts = own.and(LOW_OF_ROWS).add(LOW_OF_ROWS).or(own).and(LAST_OF_ROWS);
            IntVector starts = lasts.lanewise(LSHR, 8);
            cells = cells.lanewise(
                    AND_NOT, lasts.add(lasts).sub(starts).lanewise(AND_NOT, own.lanewise(AND_NOT, own.sub(starts))));

            // A box with one column left claims it from the other bands.
            IntVector columns = cells.or(cells.lanewise(LSHR, 9)).or(cells.lanewise(LSHR, 18));
            IntVector second = columns.lanewise(LSHR, 1);
            IntVector third = columns.lanewise(LSHR, 2);
            IntVector several =
                    columns.and(second.or(third)).or(second.and(third)).and(FIRST_OF_BOXES);
            IntVector claimed =
                    columns.and(ROW).lanewise(AND_NOT, several.lanewise(LSHL, 3).sub(several));
            claimed = claimed.rearrange(NEXT_BAND).or(claimed.rearrange(LAST_BAND));
            cells = cells.lanewise(
                    AND_NOT, claimed.or(claimed.lanewise(LSHL, 9)).or(claimed.lanewise(LSHL, 18)));

            // A row may use a box only if the other two rows can share the other two boxes.
            IntVector boxes = cells.or(cells.lanewise(LSHR, 1))
                    .or(cells.lanewise(LSHR, 2))
                    .and(FIRST_OF_BOXES * FIRST_OF_ROWS);
            IntVector below = boxes.lanewise(LSHR, 9).or(boxes.lanewise(LSHL, 18));
            IntVector above = boxes.lanewise(LSHR, 18).or(boxes.lanewise(LSHL, 9));
            IntVector belowRight = below.lanewise(LSHR, 3)
                    .and(FIRST_TWO_BOXES)
                    .or(below.lanewise(LSHL, 6).and(LAST_BOX));
            IntVector aboveRight = above.lanewise(LSHR, 3)
                    .and(FIRST_TWO_BOXES)
                    .or(above.lanewise(LSHL, 6).and(LAST_BOX));
            IntVector shared = belowRight.and(above).or(aboveRight.and(below));
            boxes = boxes.and(shared.lanewise(LSHR, 3)
                    .and(FIRST_TWO_BOXES)
                    .or(shared.lanewise(LSHL, 6).and(LAST_BOX)));
            cells = cells.and(boxes.lanewise(LSHL, 3).sub(boxes));
            cells.intoArray(state, at);

            // Now either the board is empty or no row is, so one subtraction clears the first cell of each.
            IntVector rowStarts = IntVector.fromArray(SPECIES, ROW_STARTS, at);
            IntVector rest = cells.sub(rowStarts);
            faults = faults.or(rest.and(Integer.MIN_VALUE));
            rest = rest.and(cells);
            lasts = rest.and(LOW_OF_ROWS).add(LOW_OF_ROWS).or(rest).and(LAST_OF_ROWS);
            IntVector alone = cells.lanewise(AND_NOT, lasts.add(lasts).sub(lasts.lanewise(LSHR, 8)));
            alone.intoArray(ownSettled, at);

            faults = faults.or(nowSettled.and(alone));
            nowSettled = nowSettled.or(alone);
            thrice = thrice.or(twice.and(cells));
            twice = twice.or(once.and(cells));
            once = once.or(cells);
        }
        // Adds up the digits that share a vector. Written out twice, since a shuffle is quick only as a constant.
        if (LANES > 4) {
            IntVector otherOnce = once.rearrange(NEXT_DIGIT);
            IntVector otherTwice = twice.rearrange(NEXT_DIGIT);
            IntVector otherSettled = nowSettled.rearrange(NEXT_DIGIT);
            thrice = thrice.or(thrice.rearrange(NEXT_DIGIT))
                    .or(twice.and(otherOnce))
                    .or(otherTwice.and(once));
            twice = twice.or(otherTwice).or(once.and(otherOnce));
            once = once.or(otherOnce);
            faults = faults.or(nowSettled.and(otherSettled));
            nowSettled = nowSettled.or(otherSettled);
        }
        if (LANES > 8) {
            IntVector otherOnce = once.rearrange(OTHER_HALF);
            IntVector otherTwice = twice.rearrange(OTHER_HALF);
            IntVector otherSettled = nowSettled.rearrange(OTHER_HALF);
            thrice = thrice.or(thrice.rearrange(OTHER_HALF))
                    .or(twice.and(otherOnce))
                    .or(otherTwice.and(once));
            twice = twice.or(otherTwice).or(once.and(otherOnce));
            once = once.or(otherOnce);
            faults = faults.or(nowSettled.and(otherSettled));
            nowSettled = nowSettled.or(otherSettled);
        }
        singles = once.lanewise(AND_NOT, twice);
        singles.intoArray(withOne, 0);
        nowSettled.intoArray(settled, 0);
        twice.lanewise(AND_NOT, thrice).intoArray(withTwo, 0);
        if (faults.or(once.lanewise(XOR, IntVector.fromArray(SPECIES, WHOLE, 0)))
                .compare(NE, 0)
                .anyTrue()) {
            return Pass.CONTRADICTION;
        }
        return singles.compare(NE, nowSettled).anyTrue() ? Pass.PROGRESS : Pass.STABLE;
    }
}
