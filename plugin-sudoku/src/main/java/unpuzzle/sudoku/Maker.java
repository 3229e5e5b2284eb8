package unpuzzle.sudoku;

import static java.util.Objects.requireNonNull;

import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.text.InputException;

/**
 * Makes puzzles with one solution and no clue to spare, by taking clues from a random full grid for as long as it can.
 */
final class Maker {
    /**
     * Past these, proving that every clue is needed takes hours; and a symmetric pattern nearly always has one to
     * spare.
     */
    private static final int LARGEST = 16;

    private static final int LARGEST_SYMMETRIC = 9;

    private static final int MOST_TRIES = 100_000;

    private final Geometry geometry;
    private final boolean symmetric;
    private final RandomGenerator random;
    private final Budget budget;

    Maker(Geometry geometry, boolean symmetric, RandomGenerator random, Budget budget) {
        int largest = symmetric ? LARGEST_SYMMETRIC : LARGEST;
        if (geometry.size > largest) {
            throw new InputException("generate makes " + (symmetric ? "symmetric " : "") + "puzzles up to size "
                    + largest + "; larger ones with no clue to spare take too long to find");
        }
        this.geometry = geometry;
        this.symmetric = symmetric;
        this.random = random;
        this.budget = budget;
    }

    Grid make(@Nullable Difficulty wanted) {
        Runnable onGuess = () -> budget.spend(1, 1);
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            budget.check();
            Grid puzzle = new Grid(geometry, new int[geometry.cells]);
            int[] solution = requireNonNull(new MaskSolver(geometry, random, onGuess).solve(puzzle, 0, 0));
            GridSolver solver = GridSolver.of(geometry, random, onGuess);

            puzzle = thinned(new Grid(geometry, solution), solver);
            if ((wanted == null || Difficulty.of(puzzle) == wanted) && (!symmetric || needsEveryClue(puzzle, solver))) {
                return puzzle;
            }
        }
        throw budget.giveUp("no such puzzle turned up in " + MOST_TRIES + " tries; this size may have none");
    }

    /** A clue that is needed stays needed as others go, so one pass is enough. */
    private Grid thinned(Grid full, GridSolver solver) {
        int[] order = IntStream.range(0, symmetric ? (geometry.cells + 1) / 2 : geometry.cells)
                .toArray();
        Grid puzzle = full;
        for (int left = order.length; left > 0; left--) {
            int index = random.nextInt(left);
            int cell = order[index];
            order[index] = order[left - 1];
            Grid thinner = without(cell, puzzle, solver);
            if (thinner != null && symmetric) {
                thinner = without(geometry.cells - 1 - cell, thinner, solver);
            }
            puzzle = thinner == null ? puzzle : thinner;
        }
        return puzzle;
    }

    /** The puzzle without a clue, or null if it then has another solution, which must differ in that very cell. */
    private @Nullable Grid without(int cell, Grid puzzle, GridSolver solver) {
        int[] cells = puzzle.cells.clone();
        cells[cell] = 0;
        Grid thinner = new Grid(geometry, cells);
        return puzzle.cells[cell] == 0 || solver.solve(thinner, cell, puzzle.cells[cell]) == null ? thinner : null;
    }

    private boolean needsEveryClue(Grid puzzle, GridSolver solver) {
        return IntStream.range(0, geometry.cells)
                .allMatch(cell -> puzzle.cells[cell] == 0 || without(cell, puzzle, solver) == null);
    }
}
