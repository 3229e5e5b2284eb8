package unpuzzle.toroid;

import static org.assertj.core.api.Assertions.assertThat;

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
import unpuzzle.testkit.Readings;

class DialectsTest {
    private static final Solver SOLVER = Toroids.solver("auto", "cells");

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
                assertThat(Readings.of(SOLVER, text)).as(text).containsExactly(clean);
                assertThat(Readings.of(SOLVER, text + "\n\n" + text)).as(text).containsExactly(clean, clean);
            }
        }
    }

    @Test
    void aSizeTellsABatchOfListsFromOneWideBoard() {
        Solver sized =
                Engine.load().solver("toroid", "auto").puzzleOption("size", "3").build();

        assertThat(Readings.of(sized, "0 0 1 1 2 1 2 2 0\n".repeat(3)))
                .hasSize(3)
                .containsOnly("0 0 1/1 2 1/2 2 0");
    }

    @Test
    void aBadRowThatSpellsAWordIsNoTitle() {
        assertThat(Readings.of(SOLVER, "FAD\nABC")).singleElement().asString().startsWith("! ");
    }
}
