package unpuzzle.testkit;

import java.time.Duration;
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
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;

/**
 * Checks an algorithm's answers, claims and limits on small traps whose truth is known. One that needs a view of its
 * own is checked on the examples of the installed puzzles that it fits.
 *
 * <pre>{@code
 * AlgorithmCheck.of(new Wander()).run().assertPassed();
 * }</pre>
 */
public final class AlgorithmCheck {
    private static final long NODES_A_TRAP = 20_000;
    private static final long NODES_AN_EXAMPLE = 20_000_000;
    private static final int SECONDS_OF_PATIENCE = 60;

    /** Only there to pair the algorithm with problems that are made here. */
    private record Traps(String name, String summary, List<Example> examples) implements Puzzle {
        @Override
        public Problem read(Input input, Options options) {
            throw new InputException("traps are not read");
        }
    }

    private final Engine engine;
    private final Algorithm algorithm;
    private final Map<String, String> options = new HashMap<>();

    private AlgorithmCheck(Engine engine, Algorithm algorithm) {
        this.engine = engine;
        this.algorithm = algorithm;
    }

    /** The check of this algorithm alone. */
    public static AlgorithmCheck of(Algorithm algorithm) {
        return new AlgorithmCheck(Engine.of(List.of(algorithm)), algorithm);
    }

    /** The check of an installed algorithm. */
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
        Solver solver = onTraps().nodeLimit(NODES_A_TRAP).build();
        checkClaims(TrapGraph.all(), "trap graphs", solver, report);
        checkClaims(TrapColouring.all(), "colourings", solver, report);
        if (fits(Problem.of(new EndlessTree(0, 0)))) {
            report.run(
                    "node limit",
                    "an endless tree",
                    () -> stops(new EndlessTree(100_000, 0), onTraps().nodeLimit(1000)));
            report.run(
                    "time limit",
                    "an endless tree",
                    () -> stops(new EndlessTree(3000, 1_000_000), onTraps().timeLimit(Duration.ofMillis(30))));
        }
        if (report.findings().isEmpty()) {
            engine.puzzles().forEach(puzzle -> checkExamples(puzzle, report));
        }
        if (report.findings().isEmpty()) {
            report.run("answers", algorithm.name(), () -> {
                throw new Fault("it fits no trap, and no example of an installed puzzle");
            });
        }
        return report;
    }

    private Solver.Builder onTraps() {
        return withOptions(
                Engine.of(List.of(new Traps("traps", "", List.of()), algorithm)).solver("traps", algorithm.name()));
    }

    private Solver.Builder withOptions(Solver.Builder builder) {
        options.forEach(builder::algorithmOption);
        return builder;
    }

    private boolean fits(Problem problem) {
        return algorithm.needs().stream().allMatch(problem.views()::offers);
    }

    private void checkClaims(List<Trap> all, String subject, Solver solver, Report report) {
        List<Trap> traps = all.stream().filter(trap -> fits(trap.problem())).toList();
        if (traps.isEmpty()) {
            return;
        }
        Map<Trap, Result> results = Collections.synchronizedMap(new LinkedHashMap<>());
        report.run(
                "answers",
                subject,
                () -> patiently(() -> {
                    for (Trap trap : traps) {
                        try {
                            results.put(trap, solver.solve(trap.problem(), results.size()));
                        } catch (PluginException failure) {
                            throw new Fault(failure.getMessage() + ", on " + trap);
                        }
                    }
                    long solved = results.values().stream()
                            .filter(result -> result.status() == Status.SOLVED)
                            .count();
                    Fault.unless(solved > 0, () -> "it solves none of " + traps.size());
                    return "it solves " + solved + " of the "
                            + traps.stream()
                                    .filter(trap -> trap.best() != Trap.UNSOLVABLE)
                                    .count() + " that can be solved";
                }));
        report.run(
                "optimal",
                subject,
                () -> claims(results, Result::isOptimal, (trap, result) -> result.cost() == trap.best()));
        report.run(
                "unsolvable",
                subject,
                () -> claims(
                        results,
                        result -> result.status() == Status.UNSOLVABLE,
                        (trap, result) -> trap.best() == Trap.UNSOLVABLE));
        if (algorithm instanceof Counter && traps.get(0).solutions() >= 0) {
            report.run("counts", subject, () -> patiently(() -> counts(traps, solver)));
        }
    }

    private static String claims(
            Map<Trap, Result> results, Predicate<Result> claims, BiPredicate<Trap, Result> isTrue) {
        results.forEach((trap, result) -> Fault.unless(
                !claims.test(result) || isTrue.test(trap, result),
                () -> "it claims "
                        + (result.isOptimal()
                                ? "that a cost of " + result.cost() + " is optimal"
                                : "that there is no solution")
                        + ", but one costs " + trap.best() + ", on " + trap));
        long made = results.values().stream().filter(claims).count();
        return made == 0 ? "it never claims this" : "all " + made + " claims are true";
    }

    private static String counts(List<Trap> traps, Solver solver) {
        for (Trap trap : traps) {
            Count count = solver.count(trap.problem(), 0, Long.MAX_VALUE, null);
            Fault.unless(
                    !count.isComplete() || count.solutions().longValue() == trap.solutions(),
                    () -> "it counts " + count.solutions() + " solutions, but there are " + trap.solutions() + ", on "
                            + trap);
        }
        return traps.size() + " counts";
    }

    private static String stops(EndlessTree tree, Solver.Builder limited) {
        return patiently(() -> {
            try {
                Result result = limited.build().solve(Problem.of(tree), 0);
                Fault.unless(
                        result.status() == Status.GAVE_UP, () -> "it claims to have searched a tree that has no end");
            } catch (PluginException failure) {
                Fault.unless(tree.wasOverrun(), failure::getMessage);
            }
            Fault.unless(
                    !tree.wasOverrun(), () -> "it runs on far past the limit; call Budget.spend for every expansion");
            return "it gives up";
        });
    }

    /** Where {@code auto} proves something of the same example, the two must agree. */
    private void checkExamples(Puzzle puzzle, Report report) {
        if (!engine.algorithmsFor(puzzle).contains(algorithm)) {
            return;
        }
        Solver solver = withOptions(engine.solver(puzzle.name(), algorithm.name()))
                .nodeLimit(NODES_AN_EXAMPLE)
                .memoryLimit(32 << 20)
                .build();
        Solver other = engine.solver(puzzle.name(), Engine.AUTO)
                .nodeLimit(NODES_AN_EXAMPLE)
                .build();
        for (Example example : puzzle.examples()) {
            if (fits(solver.read(example.text()))) {
                report.run(
                        "answers",
                        puzzle.name() + ", example " + example.name(),
                        () -> patiently(() -> {
                            Result result = solver.solve(solver.read(example.text()), 0);
                            Result second = result.isOptimal() || result.status() == Status.UNSOLVABLE
                                    ? other.solve(other.read(example.text()), 0)
                                    : result;
                            Fault.unless(
                                    second.status() != Status.SOLVED
                                            || (result.status() == Status.SOLVED && result.cost() <= second.cost()),
                                    () -> "its claim is false, since " + second.algorithm()
                                            + " finds a solution that costs " + second.cost());
                            return result.status() == Status.SOLVED ? "its answer passes the replay" : result.reason();
                        }));
            }
        }
    }

    /** On a thread that can be left behind, since nothing stops a search that heeds no budget. */
    private static String patiently(Supplier<String> check) {
        FutureTask<String> task = new FutureTask<>(check::get);
        Thread thread = new Thread(task, "check");
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(SECONDS_OF_PATIENCE, TimeUnit.SECONDS);
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof RuntimeException unchecked
                    ? unchecked
                    : new Fault(String.valueOf(failed.getCause()));
        } catch (TimeoutException stuck) {
            throw new Fault("it is still running after " + SECONDS_OF_PATIENCE
                    + " s; call Budget.spend in every loop that may not end");
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new Fault("interrupted");
        } finally {
            thread.interrupt();
        }
    }
}
