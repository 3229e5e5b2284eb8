package unpuzzle.sudoku;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The solver for any size, with a mask of candidates for each cell. It places naked and hidden singles, and guesses in
 * the cell with the fewest candidates for how often its units have failed.
 *
 * <p>On a large grid one bad early guess can cost hours, so it starts again at random after ever more guesses. The
 * limits grow without end, so a grid with no solution is still proved to have none.
 */
final class MaskSolver implements GridSolver {
    private enum End {
        EXHAUSTED,
        STOPPED,
        OUT_OF_GUESSES
    }

    private final Geometry geometry;
    private final RandomGenerator random;
    private final Runnable onGuess;
    private final int[][] states;
    private final int[] failures;

    /** The candidate that each cell had when it was last placed, which is tried first. */
    private final int[] preferred;

    private final int[] pendingUnits;
    private final boolean[] isPending;
    private int pending;
    private long guessesLeft;
    private int @Nullable [] found;

    MaskSolver(Geometry geometry, RandomGenerator random, Runnable onGuess) {
        this.geometry = geometry;
        this.random = random;
        this.onGuess = onGuess;
        states = new int[geometry.cells + 1][];
        failures = new int[geometry.units.length];
        preferred = new int[geometry.cells];
        pendingUnits = new int[failures.length];
        isPending = new boolean[failures.length];
    }

    @Override
    public int @Nullable [] solve(Grid grid, int barredCell, int barredNumber) {
        int[] candidates = grid.candidates();
        candidates[barredCell] &= ~((1 << barredNumber) >> 1);
        found = null;
        End end = End.OUT_OF_GUESSES;
        for (long guesses = geometry.cells; end == End.OUT_OF_GUESSES; guesses += guesses / 4 + 1) {
            end = searchFrom(candidates, guesses, solution -> {
                found = solution.get();
                return true;
            });
        }
        return found;
    }

    /**
     * A search that restarts would count solutions twice. So it only finds the first, which then guides one that does
     * not.
     */
    @Override
    public void forEachSolution(Grid grid, Predicate<Supplier<int[]>> visitor) {
        if (solve(grid, 0, 0) != null) {
            searchFrom(grid.candidates(), Long.MAX_VALUE, visitor);
        }
    }

    private End searchFrom(int[] candidates, long guesses, Predicate<Supplier<int[]>> visitor) {
        states[0] = candidates.clone();
        guessesLeft = guesses;
        Arrays.fill(isPending, true);
        Arrays.setAll(pendingUnits, unit -> unit);
        pending = pendingUnits.length;
        return search(0, visitor);
    }

    private End search(int depth, Predicate<Supplier<int[]>> visitor) {
        int[] state = states[depth];
        while (propagate(state)) {
            int cell = chooseCell(state);
            if (cell < 0) {
                System.arraycopy(state, 0, preferred, 0, state.length);
                return visitor.test(() -> numbers(state)) ? End.STOPPED : End.EXHAUSTED;
            }
            if (guessesLeft-- == 0) {
                return End.OUT_OF_GUESSES;
            }
            onGuess.run();
            int guess = (state[cell] & preferred[cell]) != 0 ? preferred[cell] : anyOf(state[cell]);
            preferred[cell] = guess;
            if (states[depth + 1] == null) {
                states[depth + 1] = new int[state.length];
            }
            System.arraycopy(state, 0, states[depth + 1], 0, state.length);
            narrow(states[depth + 1], cell, guess);
            End end = search(depth + 1, visitor);
            if (end != End.EXHAUSTED) {
                return end;
            }
            narrow(state, cell, state[cell] & ~guess);
        }
        return End.EXHAUSTED;
    }

    private int anyOf(int candidates) {
        int rest = candidates;
        for (int skipped = random.nextInt(Integer.bitCount(candidates)); skipped > 0; skipped--) {
            rest &= rest - 1;
        }
        return Integer.lowestOneBit(rest);
    }

    /** The cell to guess in, or -1 if all are placed. */
    private int chooseCell(int[] state) {
        int best = -1;
        long bestCount = 1;
        long bestWeight = 0;
        for (int cell = 0; cell < state.length; cell++) {
            int count = Integer.bitCount(state[cell]);
            if (count > 1) {
                long weight = 1;
                for (int unit : geometry.unitsOf[cell]) {
                    weight += failures[unit];
                }
                if (weight * bestCount > bestWeight * count) {
                    best = cell;
                    bestCount = count;
                    bestWeight = weight;
                }
            }
        }
        return best;
    }

    private void narrow(int[] state, int cell, int candidates) {
        state[cell] = candidates;
        for (int unit : geometry.unitsOf[cell]) {
            if (!isPending[unit]) {
                isPending[unit] = true;
                pendingUnits[pending++] = unit;
            }
        }
    }

    private boolean propagate(int[] state) {
        while (pending > 0) {
            int unit = pendingUnits[--pending];
            isPending[unit] = false;
            if (!revise(state, geometry.units[unit])) {
                failures[unit] += failures[unit] < Integer.MAX_VALUE ? 1 : 0;
                Arrays.fill(isPending, false);
                pending = 0;
                return false;
            }
        }
        return true;
    }

    /**
     * Takes placed numbers from a unit's other cells, and places those that have one cell left. False on a
     * contradiction.
     */
    private boolean revise(int[] state, int[] unit) {
        int once = 0;
        int twice = 0;
        int placed = 0;
        int faults = 0;
        for (int cell : unit) {
            int candidates = state[cell];
            int single = (candidates & (candidates - 1)) == 0 ? candidates : 0;
            faults |= (placed & single) | ((candidates - 1) >>> 31);
            placed |= single;
            twice |= once & candidates;
            once |= candidates;
        }
        if (faults != 0 || once != geometry.allNumbers) {
            return false;
        }
        int hidden = ~twice & ~placed & once;
        for (int i = 0; i < unit.length && (hidden | (placed & twice)) != 0; i++) {
            int candidates = state[unit[i]];
            int left = (candidates & hidden) != 0 ? candidates & hidden : candidates & ~placed;
            if (Integer.bitCount(candidates & hidden) > 1) {
                return false;
            }
            if (left != candidates && (candidates & (candidates - 1)) != 0) {
                narrow(state, unit[i], left);
            }
        }
        return true;
    }

    private static int[] numbers(int[] state) {
        int[] numbers = new int[state.length];
        Arrays.setAll(numbers, cell -> Integer.numberOfTrailingZeros(state[cell]) + 1);
        return numbers;
    }
}
