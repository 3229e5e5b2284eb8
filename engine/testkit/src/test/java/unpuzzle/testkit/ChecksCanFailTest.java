package unpuzzle.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.path.Space;
import unpuzzle.engine.placement.ExactCover;
import unpuzzle.engine.placement.Landscape;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Counter;
import unpuzzle.engine.plugin.Example;
import unpuzzle.engine.plugin.Findings;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.SearchTree;
import unpuzzle.engine.plugin.Splittable;
import unpuzzle.engine.plugin.Tally;
import unpuzzle.engine.plugin.Views;
import unpuzzle.engine.text.Input;
import unpuzzle.testkit.problems.GraphColouring;

/** Each check passes a correct plugin, and fails a plugin that has the bug which the check looks for. */
class ChecksCanFailTest {
    private record Scripted(String name, String summary, Set<Class<?>> needs, Function<Run, Outcome> script)
            implements Counter {
        @Override
        public Outcome solve(Run run) {
            return script.apply(run);
        }

        @Override
        public void count(Run run, Tally tally) {
            tally.add(7);
        }
    }

    private record Fixed(String name, String summary, List<Example> examples, Problem problem) implements Puzzle {
        @Override
        public Problem read(Input input, Options options) {
            input.next();
            return problem;
        }
    }

    private static List<String> failed(Report report) {
        return report.failures().stream().map(Finding::check).toList();
    }

    @Test
    void aCorrectPuzzlePassesEveryPathCheck() {
        Report report = PuzzleCheck.of(new Dial("")).run();

        report.assertPassed();
        assertThat(report.findings())
                .map(Finding::check)
                .containsExactly(
                        "read back",
                        "rules",
                        "undo",
                        "increments",
                        "packing",
                        "ranks",
                        "admissible",
                        "consistent",
                        "pruning");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "read back",
                "rules",
                "undo",
                "increments",
                "packing",
                "ranks",
                "admissible",
                "consistent",
                "pruning"
            })
    void aBrokenPuzzleFails(String flaw) {
        Report report = PuzzleCheck.of(new Dial(flaw)).run();

        assertThat(failed(report)).first().isEqualTo(flaw);
        assertThatThrownBy(report::assertPassed)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("FAIL  " + flaw);
    }

    @Test
    void theCounterexampleIsTheNearestToTheGoal() {
        assertThat(PuzzleCheck.of(new Dial("admissible"))
                        .run()
                        .failures()
                        .get(0)
                        .detail())
                .isEqualTo("the estimate for 2 is 3, but it is solved at a cost of 2");
    }

    /** A colouring whose view of this type gives a wrong result from one method. */
    private static <V> Report withWrong(Class<V> type, String method, Object result) {
        Problem sound = GraphColouring.all().get(20).problem();
        Problem broken = new Problem() {
            @Override
            public Replay replay() {
                return sound.replay();
            }

            @Override
            public Views views() {
                return Views.of(type, budget -> {
                    V view = sound.views().open(type, budget);
                    return type.cast(Proxy.newProxyInstance(
                            type.getClassLoader(),
                            new Class<?>[] {type},
                            (proxy, called, arguments) ->
                                    called.getName().equals(method) ? result : called.invoke(view, arguments)));
                });
            }
        };
        return PuzzleCheck.of(new Fixed("fixed", "", List.of(Example.of("one", "", "1")), broken))
                .run();
    }

    @Test
    void brokenPlacementViewsFail() {
        assertThat(failed(withWrong(Landscape.class, "none", null))).isEmpty();
        assertThat(failed(withWrong(Landscape.class, "delta", 0L))).containsExactly("increments");
        assertThat(failed(withWrong(ExactCover.class, "none", null))).isEmpty();
        assertThat(failed(withWrong(ExactCover.class, "state", new int[4]))).containsExactly("covers");
    }

    private static Report check(Class<?> need, Function<Run, Outcome> script) {
        return AlgorithmCheck.of(new Scripted("scripted", "", Set.of(need), script))
                .run();
    }

    /**
     * Checks an algorithm that follows one fixed path. {@code claim} makes its outcome from the steps and from whether
     * they reach a goal.
     */
    private static Report checkWalker(boolean spends, BiFunction<List<String>, Boolean, Outcome> claim) {
        return check(Space.class, run -> {
            Space space = run.view(Space.class);
            List<String> steps = new ArrayList<>();
            while (!space.isGoal() && space.maxMoves() > 0 && (space.step(0).length() > 2 || steps.size() < 10)) {
                run.budget().spend(spends ? 1 : 0, spends ? 1 : 0);
                steps.add(space.step(0));
                space.apply(space.maxMoves() == 3 && steps.size() > 20 && steps.size() % 2 == 0 ? 2 : 0);
            }
            return claim.apply(steps, space.isGoal());
        });
    }

    @Test
    void brokenAlgorithmsFail() {
        BiFunction<List<String>, Boolean, Outcome> claimsNothing =
                (steps, solved) -> solved ? Outcome.solved(steps, false) : Outcome.gaveUp("");

        assertThat(failed(checkWalker(true, claimsNothing))).isEmpty();
        assertThat(failed(checkWalker(false, claimsNothing))).containsExactly("node limit", "time limit");
        assertThat(failed(checkWalker(true, (steps, solved) -> Outcome.solved(steps, false))))
                .containsExactly("answers");
        assertThat(failed(checkWalker(
                        true, (steps, solved) -> solved ? Outcome.solved(steps, true) : Outcome.gaveUp(""))))
                .containsExactly("optimal");
        assertThat(failed(checkWalker(
                        true, (steps, solved) -> solved ? Outcome.solved(steps, false) : Outcome.unsolvable(""))))
                .containsExactly("unsolvable");
        assertThat(failed(check(ExactCover.class, run -> Outcome.gaveUp("")))).containsExactly("answers", "counts");
    }

    /** Its whole tree has three solutions, but its two branches have one each. */
    private record LosesABranch(String name, String summary, Set<Class<?>> needs)
            implements Counter, Splittable, SearchTree {
        @Override
        public Outcome solve(Run run) {
            return Outcome.gaveUp("it only counts");
        }

        @Override
        public void count(Run run, Tally tally) {
            run.countTree(this, tally::add);
        }

        @Override
        public SearchTree tree(Use use, Run run) {
            return this;
        }

        @Override
        public List<String> branches(List<String> path, long bound) {
            return path.isEmpty() ? List.of("a", "b") : List.of();
        }

        @Override
        public Findings search(List<String> path, long bound, Budget budget, Tally tally) {
            tally.add(path.isEmpty() ? 3 : 1);
            return Findings.exhausted();
        }
    }

    @Test
    void branchesThatDoNotCoverTheirTreeFail() {
        assertThat(failed(AlgorithmCheck.of(new LosesABranch("loses", "", Set.of(ExactCover.class)))
                        .run()))
                .contains("subtrees");
    }
}
