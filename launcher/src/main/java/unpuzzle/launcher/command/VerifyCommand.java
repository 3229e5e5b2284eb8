package unpuzzle.launcher.command;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.Solver;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.placement.Filling;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Syntax;
import unpuzzle.launcher.batch.Instance;
import unpuzzle.launcher.batch.Instances;
import unpuzzle.launcher.batch.Source;
import unpuzzle.launcher.cli.Command;
import unpuzzle.launcher.cli.Common;
import unpuzzle.launcher.cli.Invocation;
import unpuzzle.launcher.console.Console;
import unpuzzle.launcher.console.ExitCode;
import unpuzzle.launcher.console.Failure;
import unpuzzle.launcher.console.Words;

/** Judges solutions. Its stdout is only the verdicts, a line an instance. */
public final class VerifyCommand implements Command {
    private static final Option<String> SOLUTION = Common.text(
            "solution", "TEXT", "The solution. Without this or a file, it is what follows the instance in the input");
    private static final Option<String> SOLUTION_FILE =
            Common.text("solution-file", "FILE", "A file with the solution; for a batch, a line an instance");

    @Override
    public String name() {
        return "verify";
    }

    @Override
    public String usage() {
        return "--puzzle NAME [INPUT] [--solution TEXT | --solution-file FILE]";
    }

    @Override
    public String summary() {
        return "Prints valid or invalid for a solution; the reason goes to stderr";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(SOLUTION, SOLUTION_FILE);
    }

    @Override
    public int run(Invocation invocation) {
        Solver solver = invocation.solver().build();
        Instances instances = new Instances(invocation, solver);
        try (Source solutions = solutionSource(invocation)) {
            // A solution may be far longer than any board.
            Syntax syntax = solver.puzzle().syntax().withLongestLine(Integer.MAX_VALUE - 8);
            return solutions == null
                    ? verifyInPlace(instances, invocation.console())
                    : verifyAgainst(instances, solutions.open(syntax), invocation.console());
        }
    }

    private static @Nullable Source solutionSource(Invocation invocation) {
        Optional<String> text = invocation.options().find(SOLUTION);
        Optional<String> file = invocation.options().find(SOLUTION_FILE);
        if (text.isPresent() && file.isPresent()) {
            throw new InputException("give only one of --solution and --solution-file");
        }
        if (file.isPresent() && file.get().equals("-") && invocation.words().contains("-")) {
            throw new InputException(
                    "the instance and the solution cannot both be standard input; give them as one text, without --solution-file");
        }
        if (file.isPresent()) {
            return Source.ofFile(file.get(), invocation.console());
        }
        return text.isPresent() ? Source.ofText("--solution", text.get(), invocation.console()) : null;
    }

    private static int verifyInPlace(Instances instances, Console console) {
        int code = ExitCode.DONE;
        for (Instance instance = instances.next(); instance != null; instance = instances.next()) {
            Problem problem = instance.problem();
            Replay start = problem.replay();
            // A finished board is its own solution, and what follows it is the next instance.
            Input rest =
                    start instanceof Filling board && board.isFull() ? Input.of("", Syntax.PLAIN) : instances.rest();
            if (!(start instanceof Filling)) {
                expectSolutions(rest, problem);
            } else if (rest.hasNext() && requireNonNull(rest.peek(0)).isTitleLike()) {
                rest.next();
            }
            int verdict = judge(problem, rest, false, instance.number() > 1 ? instance.prefix() : "", console);
            // Past a step that could not be read, the rest is more steps and no new instance.
            while (verdict != ExitCode.DONE && !(start instanceof Filling) && rest.hasNext()) {
                rest.next();
            }
            code = Math.max(code, verdict);
        }
        return code;
    }

    private static int verifyAgainst(Instances instances, Input solutions, Console console) {
        Instance first = requireNonNull(instances.next());
        Instance second = instances.next();
        if (first.parsed() != null) {
            expectSolutions(solutions, first.problem());
        }
        if (second == null) {
            return judge(first.problem(), solutions, true, "", console);
        }
        int code = judgeInBatch(first, solutions, console);
        for (Instance instance = second; instance != null; instance = instances.next()) {
            code = Math.max(code, judgeInBatch(instance, solutions, console));
        }
        if (solutions.hasNext()) {
            throw solutions.next().error("there are more lines of solutions than instances");
        }
        return code;
    }

    private static void expectSolutions(Input solutions, Problem problem) {
        solutions.expectSolutions(word -> !(problem.replay() instanceof Filling) && beginsAStep(word, problem));
    }

    /** Either the puzzle's steps begin so, or it reads the word as one of them. */
    private static boolean beginsAStep(String word, Problem problem) {
        List<String> steps = problem.replay().nextSteps();
        try {
            List<String> read = problem.readSteps(Input.of(word, Syntax.PLAIN));
            return steps.stream().anyMatch(step -> step.startsWith(word + " ") || step.equals(word))
                    || !read.equals(List.of(word));
        } catch (InputException noStep) {
            return false;
        }
    }

    /** Steps take a line an instance, which is empty if none are needed. A finished board takes what lines it needs. */
    private static int judgeInBatch(Instance instance, Input solutions, Console console) {
        if (instance.parsed() != null && instance.problem().replay() instanceof Filling) {
            return judge(instance.problem(), solutions, false, instance.prefix(), console);
        }
        String solution = solutions.takeEmptyLine() ? "" : solutions.next().text();
        if (instance.error() != null) {
            Failure failure = Failure.of(instance.error());
            console.print("error\n");
            console.error(instance.prefix() + failure.message());
            return failure.code();
        }
        return judge(instance.problem(), Input.of(solution, Syntax.PLAIN), true, instance.prefix(), console);
    }

    private static int judge(Problem problem, Input solution, boolean isAllSolution, String prefix, Console console) {
        String fault;
        try {
            List<String> steps = problem.readSteps(solution);
            if (isAllSolution && solution.hasNext()) {
                throw solution.next().error("more text follows the solution");
            }
            Replay end = Playback.after(problem, steps);
            if (end.isSolved()) {
                console.print("valid\n");
                return ExitCode.DONE;
            }
            fault = end instanceof Filling board
                    ? board.fault()
                    : steps.isEmpty()
                            ? "there are no steps, and the start is not solved"
                            : "the puzzle is not solved after " + Words.count(steps.size(), "step");
        } catch (InputException illegal) {
            fault = illegal.getMessage();
        }
        console.print("invalid\n");
        console.say(prefix + fault);
        return ExitCode.REFUTED;
    }
}
