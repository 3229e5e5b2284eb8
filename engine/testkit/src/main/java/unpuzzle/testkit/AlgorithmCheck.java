package unpuzzle.testkit;

import static unpuzzle.testkit.CheckFailure.require;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import unpuzzle.engine.Count;
import unpuzzle.engine.Engine;
import unpuzzle.engine.PluginException;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Status;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.plugin.Algorithm;
import unpuzzle.engine.plugin.Counter;
import unpuzzle.engine.plugin.Example;
import unpuzzle.engine.plugin.Plugin;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Splittable;
import unpuzzle.engine.text.Input;
import unpuzzle.testkit.problems.EndlessTree;
import unpuzzle.testkit.problems.GraphColouring;
import unpuzzle.testkit.problems.KnownProblem;
import unpuzzle.testkit.problems.RandomGraph;

/**
 * Checks an algorithm's answers, claims and limits on small problems whose answers are known: random graphs with
 * cycles, dead ends and inconsistent estimates, which reports call trap graphs, and graph colourings. An algorithm that
 * fits none of those is checked on the examples of the installed puzzles that it fits.
 *
 * <pre>{@code
 * AlgorithmCheck.of(new Wander()).run().assertPassed();
 * }</pre>
 */
public final class AlgorithmCheck {
    private static final long NODES_PER_PROBLEM = 20_000;
    private static final long NODES_PER_EXAMPLE = 20_000_000;
    private static final int TIMEOUT_SECONDS = 60;

    /** A solver needs a puzzle, although these problems are built in code. This one reads a problem's index. */
    private record PlaceholderPuzzle(String name, String summary, List<Example> examples, List<KnownProblem> problems)
            implements Puzzle {
        @Override
        public Problem read(Input input, Options options) {
            return problems.get(Integer.parseInt(input.next().text())).problem();
        }
    }

    private final Engine engine;
    private final Algorithm algorithm;
    private final Map<String, String> options = new HashMap<>();

    private AlgorithmCheck(Engine engine, Algorithm algorithm) {
        this.engine = engine;
        this.algorithm = algorithm;
    }

    /** Creates a check of an algorithm that need not be installed. It cannot run other algorithms. */
    public static AlgorithmCheck of(Algorithm algorithm) {
        return new AlgorithmCheck(Engine.of(List.of(algorithm)), algorithm);
    }

    /** Creates a check of an installed algorithm. */
    public static AlgorithmCheck of(Engine engine, String algorithm) {
        return new AlgorithmCheck(engine, engine.algorithm(algorithm));
    }

    /** Sets one of the algorithm's options. */
    public AlgorithmCheck option(String name, String value) {
        options.put(name, value);
        return this;
    }

    /** Runs every check that applies. */
    public Report run() {
        Report report = new Report();
        Solver solver = onKnownProblems().nodeLimit(NODES_PER_PROBLEM).build();
        checkClaims(RandomGraph.all(), "trap graphs", solver, report);
        checkClaims(GraphColouring.all(), "colourings", solver, report);
        if (fits(Problem.of(new EndlessTree(0)))) {
            report.run(
                    "node limit",
                    "an endless tree",
                    () -> checkStops(new EndlessTree(100_000), onKnownProblems().nodeLimit(1000)));
            report.run(
                    "time limit",
                    "an endless tree",
                    () -> checkStops(new EndlessTree(3000), onKnownProblems().timeLimit(Duration.ofMillis(30))));
        }
        if (report.findings().isEmpty()) {
            engine.puzzles().forEach(puzzle -> checkExamples(puzzle, report));
        }
        if (report.findings().isEmpty()) {
            report.run("answers", algorithm.name(), () -> {
                throw new CheckFailure("it fits no trap, and no example of an installed puzzle");
            });
        }
        return report;
    }

    private Engine withKnownProblems(List<KnownProblem> problems) {
        // The other algorithms are there for one that runs them.
        List<Plugin> plugins = new ArrayList<>(engine.algorithms());
        plugins.add(new PlaceholderPuzzle("traps", "", List.of(), problems));
        return Engine.of(plugins);
    }

    private Solver.Builder onKnownProblems() {
        return withOptions(withKnownProblems(List.of()).solver("traps", algorithm.name()));
    }

    private Solver.Builder withOptions(Solver.Builder builder) {
        options.forEach(builder::algorithmOption);
        return builder;
    }

    private boolean fits(Problem problem) {
        return algorithm.needs().stream().allMatch(problem.views()::offers);
    }

    private void checkClaims(List<KnownProblem> all, String subject, Solver solver, Report report) {
        List<KnownProblem> problems =
                all.stream().filter(known -> fits(known.problem())).toList();
        if (problems.isEmpty()) {
            return;
        }
        Map<KnownProblem, Result> results = Collections.synchronizedMap(new LinkedHashMap<>());
        report.run(
                "answers",
                subject,
                () -> withTimeout(() -> {
                    for (KnownProblem known : problems) {
                        try {
                            results.put(known, solver.solve(known.problem(), results.size()));
                        } catch (PluginException failure) {
                            throw new CheckFailure(failure.getMessage() + ", on " + known);
                        }
                    }
                    long solved = results.values().stream()
                            .filter(result -> result.status() == Status.SOLVED)
                            .count();
                    require(solved > 0, () -> "it solves none of " + problems.size());
                    return "it solves " + solved + " of the "
                            + problems.stream()
                                    .filter(known -> known.optimalCost() != KnownProblem.UNSOLVABLE)
                                    .count() + " that can be solved";
                }));
        report.run(
                "optimal",
                subject,
                () -> claims(results, Result::isOptimal, (known, result) -> result.cost() == known.optimalCost()));
        report.run(
                "unsolvable",
                subject,
                () -> claims(
                        results,
                        result -> result.status() == Status.UNSOLVABLE,
                        (known, result) -> known.optimalCost() == KnownProblem.UNSOLVABLE));
        if (algorithm instanceof Counter && problems.get(0).solutions() >= 0) {
            report.run("counts", subject, () -> withTimeout(() -> checkCounts(problems, solver)));
            checkSubtrees(Splittable.Use.COUNT, problems, subject, report);
        }
        checkSubtrees(Splittable.Use.SOLVE, problems, subject, report);
    }

    private void checkSubtrees(Splittable.Use use, List<KnownProblem> problems, String subject, Report report) {
        if (algorithm instanceof Splittable splittable
                && splittable.splits(use, Options.parse(algorithm.options(), options))) {
            Engine traps = withKnownProblems(problems);
            report.run(
                    "subtrees",
                    subject,
                    () -> withTimeout(() -> SubtreeCheck.run(
                            problems,
                            () -> withOptions(traps.solver("traps", algorithm.name())),
                            NODES_PER_PROBLEM,
                            use)));
        }
    }

    private static String claims(
            Map<KnownProblem, Result> results, Predicate<Result> claims, BiPredicate<KnownProblem, Result> isTrue) {
        results.forEach((known, result) -> require(
                !claims.test(result) || isTrue.test(known, result),
                () -> "it claims "
                        + (result.isOptimal()
                                ? "that a cost of " + result.cost() + " is optimal"
                                : "that there is no solution")
                        + ", but one costs " + known.optimalCost() + ", on " + known));
        long made = results.values().stream().filter(claims).count();
        return made == 0 ? "it never claims this" : "all " + made + " claims are true";
    }

    private static String checkCounts(List<KnownProblem> problems, Solver solver) {
        for (KnownProblem known : problems) {
            Count count = solver.count(known.problem(), 0, Long.MAX_VALUE, null);
            require(
                    !count.isComplete() || count.solutions().longValue() == known.solutions(),
                    () -> "it counts " + count.solutions() + " solutions, but there are " + known.solutions() + ", on "
                            + known);
        }
        return problems.size() + " counts";
    }

    private static String checkStops(EndlessTree tree, Solver.Builder limited) {
        return withTimeout(() -> {
            try {
                Result result = limited.clock(tree::nanoTime).build().solve(Problem.of(tree), 0);
                require(result.status() == Status.GAVE_UP, () -> "it claims to have searched a tree that has no end");
            } catch (PluginException failure) {
                require(tree.wasOverrun(), failure::getMessage);
            }
            require(!tree.wasOverrun(), () -> "it runs on far past the limit; call Budget.spend for every expansion");
            return "it gives up";
        });
    }

    /** If the algorithm claims that an example is unsolvable or an answer optimal, {@code auto} must not do better. */
    private void checkExamples(Puzzle puzzle, Report report) {
        if (!engine.algorithmsFor(puzzle).contains(algorithm)) {
            return;
        }
        Solver solver = withOptions(engine.solver(puzzle.name(), algorithm.name()))
                .nodeLimit(NODES_PER_EXAMPLE)
                .memoryLimit(32 << 20)
                .build();
        Solver reference = engine.solver(puzzle.name(), Engine.AUTO)
                .nodeLimit(NODES_PER_EXAMPLE)
                .build();
        for (Example example : puzzle.examples()) {
            if (fits(solver.read(example.text()))) {
                report.run(
                        "answers",
                        puzzle.name() + ", example " + example.name(),
                        () -> withTimeout(() -> {
                            Result result = solver.solve(solver.read(example.text()), 0);
                            Result expected = result.isOptimal() || result.status() == Status.UNSOLVABLE
                                    ? reference.solve(reference.read(example.text()), 0)
                                    : result;
                            require(
                                    expected.status() != Status.SOLVED
                                            || (result.status() == Status.SOLVED && result.cost() <= expected.cost()),
                                    () -> "its claim is false, since " + expected.algorithm()
                                            + " finds a solution that costs " + expected.cost());
                            return result.status() == Status.SOLVED ? "its answer passes the replay" : result.reason();
                        }));
            }
        }
    }

    /**
     * Runs a check on a daemon thread that can be abandoned, since nothing can stop a search that ignores its budget.
     */
    private static String withTimeout(Supplier<String> check) {
        FutureTask<String> task = new FutureTask<>(check::get);
        Thread thread = new Thread(task, "check");
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof RuntimeException unchecked
                    ? unchecked
                    : new CheckFailure(String.valueOf(failed.getCause()));
        } catch (TimeoutException stuck) {
            throw new CheckFailure("it is still running after " + TIMEOUT_SECONDS
                    + " s; call Budget.spend in every loop that may not end");
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CheckFailure("interrupted");
        } finally {
            thread.interrupt();
        }
    }
}
