package unpuzzle.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.testkit.AlgorithmCheck;
import unpuzzle.testkit.PuzzleCheck;
import unpuzzle.testkit.Report;

/** These tests run on the class path. The built-in plugins' tests cover the module path. */
class ExamplesTest {
    private static final int BOARDS = Boolean.getBoolean("thorough") ? 20 : 6;

    private static final Engine ENGINE = Engine.load();

    @Test
    void allKeepTheirContracts() {
        PuzzleCheck.of(new Routes()).run().assertPassed();
        AlgorithmCheck.of(new BranchAndBound()).run().assertPassed();
        Report report =
                PuzzleCheck.of(ENGINE, "slider").instance("1 4 2/0 3 5/6 7 8").run();
        report.assertPassed();
        assertThat(report.toString()).contains("gaschnig): all 181440 states");
    }

    @ParameterizedTest
    @CsvSource({"bfs, 450, false", "ucs, 418, true", "bidirectional, 418, true", "branch-and-bound, 418, true"})
    void theFewestRoadsAreNotTheShortestRoute(String algorithm, long cost, boolean optimal) {
        Result result = ENGINE.solver("routes", algorithm)
                .build()
                .solve(new Routes().examples().get(0).text());

        assertThat(List.of(result.cost(), result.isOptimal())).containsExactly(cost, optimal);
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "idastar"})
    void theHeuristicCanBeChosenLikeABuiltInOne(String algorithm) {
        Solver solver = ENGINE.solver("slider", algorithm)
                .puzzleOption("heuristic", "gaschnig")
                .puzzleOption("goal", "blank-last")
                .build();
        Result result = solver.solve("7 2 4/5 0 6/8 3 1");

        assertThat(List.of(result.cost(), result.isOptimal())).containsExactly(20L, true);
        assertThat(result.options()).containsEntry("heuristic", "gaschnig");
        assertThat(solver.withBudget("test", solver.read("2 1 3/5 4 6/7 8 0").replay()::heuristics))
                .contains(entry("gaschnig", 6L), entry("misplaced", 4L));
    }

    @Test
    void theProgramPrintsItsAnswerAndTheEnginePrintsNothing() {
        PrintStream out = System.out;
        PrintStream err = System.err;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try {
            System.setOut(new PrintStream(printed, true, UTF_8));
            System.setErr(System.out);
            Embedding.main(new String[] {"1 4 2/0 3 5/6 7 8"});
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        assertThat(printed.toString(UTF_8).lines()).containsExactly("R U L");
    }

    @Test
    void oneSolverServesManyThreadsAndAnInterruptCancelsJustOne() throws InterruptedException {
        Solver solver = ENGINE.solver("slider", "idastar")
                .puzzleOption("heuristic", "misplaced")
                .build();
        AtomicReference<Result> endless = new AtomicReference<>();
        Thread thread = new Thread(() -> endless.set(solver.solve("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3")));
        thread.start();

        assertThat(IntStream.range(0, 50)
                        .parallel()
                        .mapToLong(i -> solver.solve("1 4 2/0 3 5/6 7 8").cost()))
                .containsOnly(3L);
        thread.interrupt();
        thread.join();
        assertThat(endless.get().reason()).isEqualTo("interrupted");
    }

    @Test
    void focalSearchStaysWithinItsFactor() {
        AlgorithmCheck.of(new Focal()).run().assertPassed();
        Solver exact = ENGINE.solver("slider", "bfs").puzzleOption("size", "3").build();
        Solver focal = ENGINE.solver("slider", "focal")
                .algorithmOption("factor", "1.3")
                .build();
        for (int seed = 0; seed < BOARDS; seed++) {
            String board = exact.generate(seed).text();
            long optimum = exact.solve(board).cost();
            Result result = focal.solve(board);
            assertThat(result.cost()).isBetween(optimum, (long) (1.3 * optimum));
            assertThat(result.lowerBound()).isLessThanOrEqualTo(optimum);
        }
    }
}
