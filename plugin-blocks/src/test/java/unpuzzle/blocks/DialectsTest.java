package unpuzzle.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Solver;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.testkit.Readings;

class DialectsTest {
    private static final Solver SOLVER = Engine.load()
            .solver("blocks", "auto")
            .puzzleOption("metric", "moves")
            .build();

    private static String walk(String start, Random random) {
        Replay board = SOLVER.read(start).replay();
        for (int i = 0; i < 200; i++) {
            List<String> steps = board.nextSteps();
            board.play(steps.get(random.nextInt(steps.size())));
        }
        return board.text();
    }

    private static void survives(String clean, String... dialects) {
        for (String text : dialects) {
            assertThat(Readings.of(SOLVER, text)).as(text).containsExactly(clean);
            assertThat(Readings.of(SOLVER, text + "\n\n" + text)).as(text).containsExactly(clean, clean);
        }
    }

    @Test
    void everyBoardSurvivesEveryDialectAloneAndInABatch() {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            String klotski = walk(Blocks.KLOTSKI, random);
            String rows = klotski.replace('/', '\n');
            survives(
                    klotski,
                    klotski.replace("/", "").replace('.', '@'),
                    rows.replace('.', '@'),
                    rows.replace("", " "),
                    rows.replace("", ",").replace("\n", "\r\n"),
                    "Klotski\n" + rows + "\nPage 1 of 2",
                    "Easy\n\n" + rows,
                    "name\tgrid\tmoves\n横刀立马\t" + klotski + "\t81");
            String cars = walk(Blocks.RUSH_HOUR, random);
            survives(cars, cars.replace('o', '.'), "51 " + cars + " 4780", cars + ",51", "Card 40\n" + cars);
            String layton = walk(Blocks.LAYTON, random);
            String file = layton.replace(" -> ", "\ngoal\n").replace('/', '\n');
            survives(
                    layton,
                    file,
                    file.replace("\n", "\n\n"),
                    "Professor Layton\n" + file.replace("goal", "\nGoal:") + "\nPage 12");
        }
    }

    /** Both were reported against other solvers. */
    @Test
    void findsSeventyTwoMovesAndKeepsLettersThatSkipOne() {
        String skipsD = "GBBoLoGHIoLMGHIAAMCCCKoMooJKZZEEJFFo";

        assertThat(SOLVER.solve("GAAH/BAAC/BFFC/DIJE/D..E").cost()).isEqualTo(72);
        assertThat(SOLVER.solve(skipsD).steps())
                .anyMatch(step -> step.startsWith("Z:"))
                .noneMatch(step -> step.startsWith("D:"));
    }
}
