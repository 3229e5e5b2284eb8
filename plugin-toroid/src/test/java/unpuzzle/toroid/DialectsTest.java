package unpuzzle.toroid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Solver;
import unpuzzle.engine.text.GridText;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;

class DialectsTest {
    private static final Solver SOLVER = Toroids.solver("auto", "cells");

    /** Each instance's one-line form, or its error. */
    private static List<String> read(Solver solver, String text) {
        Input input = Input.of(text, solver.puzzle().syntax());
        List<String> seen = new ArrayList<>();
        while (input.hasNext()) {
            try {
                solver.readNext(input)
                        .ifPresent(problem -> seen.add(problem.replay().text()));
            } catch (InputException bad) {
                seen.add("! " + bad.getMessage());
            }
        }
        return seen;
    }

    @Test
    void everyBoardSurvivesEveryDialectAloneAndInABatch() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            int rows = 2 + random.nextInt(4);
            int columns = 2 + random.nextInt(4);
            boolean coloured = round % 3 == 0;
            List<Integer> tiles = Toroids.goal(rows, columns, coloured);
            Collections.shuffle(tiles, random);
            IntFunction<String> label = round % 3 == 1
                    ? cell -> Character.toString('A' + tiles.get(cell))
                    : cell -> Integer.toString(tiles.get(cell) + (coloured ? 0 : 1));
            BinaryOperator<String> grid = (between, rowBreak) -> GridText.join(rows, columns, between, rowBreak, label);
            String clean = grid.apply(" ", "/");
            for (String text : List.of(
                    grid.apply("\t", "\r\n"),
                    grid.apply(",", "\n"),
                    "[[" + grid.apply(", ", "], [") + "]]",
                    "Loopover of the day\n" + grid.apply(" ", "\n"),
                    round % 3 == 1
                            ? grid.apply("", "\n").toLowerCase(Locale.ROOT)
                            : columns + "x" + rows + ":" + grid.apply(",", ","))) {
                assertThat(read(SOLVER, text)).as(text).containsExactly(clean);
                assertThat(read(SOLVER, text + "\n\n" + text)).as(text).containsExactly(clean, clean);
            }
        }
    }

    @Test
    void aSizeTellsABatchOfListsFromOneWideBoard() {
        Solver sized =
                Engine.load().solver("toroid", "auto").puzzleOption("size", "3").build();

        assertThat(read(sized, "0 0 1 1 2 1 2 2 0\n".repeat(3))).hasSize(3).containsOnly("0 0 1/1 2 1/2 2 0");
    }

    @Test
    void aBadRowThatSpellsAWordIsNoTitle() {
        assertThat(read(SOLVER, "FAD\nABC")).singleElement().asString().startsWith("! ");
    }
}
