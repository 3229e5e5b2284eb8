package unpuzzle.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import unpuzzle.engine.Count;
import unpuzzle.engine.Engine;
import unpuzzle.engine.LongSearch;
import unpuzzle.engine.Progress;
import unpuzzle.engine.Result;
import unpuzzle.engine.Round;
import unpuzzle.engine.Solver;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.path.Rules;
import unpuzzle.engine.plugin.Cluster;
import unpuzzle.engine.plugin.Example;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Splittable.Use;
import unpuzzle.engine.text.Input;

/** A long search on a cluster that misbehaves. Its one machine is a second solver. */
class ClusterTest {
    private static final Engine ENGINE = Engine.load();

    /** One of the two hardest 8-puzzles, which take 31 steps (Reinefeld, 1993). */
    private static final String SLIDER = "8 6 7/2 5 4/3 0 1";

    @TempDir
    Path folder;

    private record Machine(LongSearch search, Use use, UnaryOperator<List<String>> delivery) implements Cluster {
        @Override
        public int cores() {
            return 1;
        }

        @Override
        public Future<?> submit(List<String> tasks, Consumer<String> onResult) {
            delivery.apply(new ArrayList<>(search.runTasks(use, tasks))).forEach(onResult);
            return CompletableFuture.completedFuture(tasks);
        }
    }

    private static Solver.Builder queens() {
        return ENGINE.solver("queens", "bitmask").puzzleOption("size", "12");
    }

    private static Solver.Builder slider() {
        return ENGINE.solver("slider", "idastar")
                .puzzleOption("heuristic", "manhattan")
                .puzzleOption("goal", "blank-last")
                .threads(1);
    }

    /** The driver's clock runs so fast that every task goes to the cluster. */
    private static LongSearch onCluster(
            Solver.Builder driver, Solver.Builder machine, String text, Use use, UnaryOperator<List<String>> delivery) {
        AtomicLong clock = new AtomicLong();
        return driver.clock(() -> clock.addAndGet(1_000_000_000))
                .build()
                .longSearch(text)
                .on(new Machine(machine.build().longSearch(text), use, delivery));
    }

    private static List<String> twiceAndShuffled(List<String> results) {
        results.addAll(List.copyOf(results));
        Collections.shuffle(results, new Random(1));
        return results;
    }

    @Test
    void aResultThatArrivesTwiceCountsOnce() {
        Count count = onCluster(queens(), queens(), "", Use.COUNT, ClusterTest::twiceAndShuffled)
                .count(0);
        assertThat(count.solutions()).isEqualTo(14_200);
    }

    @Test
    void theAnswerAndTheCompleteRoundsAreThoseOfOneThread() {
        Result alone = slider().build().solve(SLIDER);
        Result spread = onCluster(slider(), slider(), SLIDER, Use.SOLVE, ClusterTest::twiceAndShuffled)
                .solve(0);
        assertThat(spread.steps()).hasSize(31).isEqualTo(alone.steps());
        assertThat(spread.isOptimal()).isTrue();
        assertThat(completeRounds(spread)).isNotEmpty().isEqualTo(completeRounds(alone));
    }

    private static List<Long> completeRounds(Result result) {
        return result.rounds().stream()
                .limit(result.rounds().size() - 1)
                .map(Round::generated)
                .toList();
    }

    @Test
    void aLostResultGivesNoAnswerAndTheCheckpointResumesWithoutTheCluster() {
        LongSearch losing = onCluster(queens(), queens(), "", Use.COUNT, results -> results.subList(1, results.size()));
        assertThatThrownBy(() -> losing.withCheckpoint(folder).count(0))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("without the results of some tasks");
        assertThat(queens().build()
                        .longSearch("")
                        .withCheckpoint(folder)
                        .count(0)
                        .solutions())
                .isEqualTo(14_200);
    }

    @Test
    void aMachineRefusesTheTasksOfAnotherSearch() {
        LongSearch mixedUp =
                onCluster(queens(), queens().puzzleOption("size", "13"), "", Use.COUNT, results -> results);
        assertThatThrownBy(() -> mixedUp.count(0)).hasMessageContaining("belongs to another search");
    }

    @Test
    void progressRisesToTheWholeAndTheTimeLeftFalls() {
        List<Progress> reports = new ArrayList<>();
        onCluster(queens().onProgress(reports::add), queens(), "", Use.COUNT, results -> results)
                .count(0);
        reports.removeIf(report -> report.secondsLeft().isEmpty());
        List<Double> shares =
                reports.stream().map(report -> report.share().orElseThrow()).toList();
        assertThat(shares).isSorted().hasSizeGreaterThan(10);
        assertThat(shares.get(shares.size() - 1)).isBetween(0.999, 1.0);
        assertThat(reports.get(reports.size() - 1).secondsLeft().orElseThrow())
                .isLessThan(reports.get(0).secondsLeft().orElseThrow() / 100);
    }

    @Test
    void aFolderIsRefusedWhileAnotherSearchHasIt() {
        LongSearch second = queens().build().longSearch("").withCheckpoint(folder);
        LongSearch first = onCluster(queens(), queens(), "", Use.COUNT, results -> {
            assertThatThrownBy(() -> second.count(0)).hasMessageContaining("is in use");
            return results;
        });
        assertThat(first.withCheckpoint(folder).count(0).solutions()).isEqualTo(14_200);
        assertThat(second.count(0).solutions()).isEqualTo(14_200);
    }

    /** The words of up to six letters a and b. The goal begins with b. */
    private record Words(String name, String summary, List<Example> examples, boolean knowsDeadEnds)
            implements Puzzle, Rules<String> {
        @Override
        public Problem read(Input input, Options options) {
            input.next();
            return Problem.of(this);
        }

        @Override
        public String start() {
            return "";
        }

        @Override
        public void moves(String word, BiConsumer<String, String> out) {
            if (word.length() < 6) {
                out.accept("a", word + "a");
                out.accept("b", word + "b");
            }
        }

        @Override
        public boolean isGoal(String word) {
            return word.equals("babbab");
        }

        @Override
        public boolean isDeadEnd(String word) {
            return knowsDeadEnds && word.startsWith("a");
        }
    }

    private static Solver.Builder words(boolean knowsDeadEnds) {
        return Engine.of(List.of(new Words("words", "", List.of(), knowsDeadEnds), ENGINE.algorithm("ids")))
                .solver("words", "ids");
    }

    /** A machine's tables may be larger than the driver's. */
    @Test
    void aMachineMayKnowDeadEndsThatTheDriverDoesNot() {
        Result result = onCluster(words(false), words(true), "0", Use.SOLVE, results -> results)
                .solve(0);
        assertThat(String.join("", result.steps())).isEqualTo("babbab");
    }
}
