package unpuzzle.launcher.command;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Solver;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.text.InputException;
import unpuzzle.launcher.batch.Instance;
import unpuzzle.launcher.batch.InstanceReader;
import unpuzzle.launcher.cli.Command;
import unpuzzle.launcher.cli.Invocation;
import unpuzzle.launcher.console.ExitCode;
import unpuzzle.launcher.console.TextFormat;
import unpuzzle.launcher.json.Json;
import unpuzzle.testkit.AlgorithmCheck;
import unpuzzle.testkit.Finding;
import unpuzzle.testkit.PuzzleCheck;

/** Runs the test kit's checks on a puzzle, an algorithm, or one of each. */
public final class CheckCommand extends Command {
    public CheckCommand() {
        super(
                "check",
                "--puzzle NAME [INPUT] | --algo NAME",
                "Tests a plugin for mistakes, and prints the smallest failing case");
    }

    @Override
    public boolean needsPuzzle() {
        return false;
    }

    @Override
    public int run(Invocation invocation) {
        boolean hasAlgorithm = !invocation.algorithmName().equals(Engine.AUTO);
        if (!invocation.hasPuzzle() && (!hasAlgorithm || invocation.hasInput())) {
            throw new InputException(
                    "name what to check with --puzzle or --algo; to check an instance, --puzzle is required");
        }
        List<Finding> findings = new ArrayList<>();
        if (invocation.hasPuzzle()) {
            for (PuzzleCheck check : puzzleChecks(invocation)) {
                findings.addAll(check.run().findings());
            }
        }
        if (hasAlgorithm) {
            AlgorithmCheck check = AlgorithmCheck.of(invocation.engine(), invocation.algorithmName());
            invocation.algorithmOptions().forEach(check::option);
            findings.addAll(check.run().findings());
        }
        long failures = findings.stream().filter(finding -> !finding.passed()).count();
        String verdict = failures == 0 ? "No fault was found" : TextFormat.count(failures, "check") + " failed";
        String out = switch (invocation.format()) {
            case JSON -> findings.stream().map(CheckCommand::json).collect(Collectors.joining());
            case PLAIN -> findings.stream().map(finding -> finding + "\n").collect(Collectors.joining());
            case TEXT, CLASSIC -> text(findings) + "\n" + verdict + ".\n";
        };
        invocation.console().print(out);
        return failures == 0 ? ExitCode.DONE : ExitCode.UNSOLVABLE_OR_INVALID;
    }

    private static List<PuzzleCheck> puzzleChecks(Invocation invocation) {
        Solver solver = invocation.solver().build();
        Supplier<PuzzleCheck> newCheck = () -> {
            PuzzleCheck check =
                    PuzzleCheck.of(invocation.engine(), solver.puzzle().name());
            invocation.puzzleOptions().forEach(check::option);
            return check;
        };
        if (!invocation.hasInput() && solver.blank().isEmpty()) {
            return List.of(newCheck.get());
        }
        List<PuzzleCheck> checks = new ArrayList<>();
        InstanceReader instances = new InstanceReader(invocation, solver).keepingText();
        for (Instance instance = instances.next(); instance != null; instance = instances.next()) {
            // Check the text as it was written, since the one-line form may lose what its format implied, such as the
            // goal.
            Problem problem = instance.problem();
            String text = instances.findTextOf(problem).orElse("");
            checks.add(newCheck.get().instance(text.isEmpty() ? problem.replay().text() : text));
        }
        return checks;
    }

    /** Groups the findings by subject. Checks with the same outcome and detail share a line. */
    private static String text(List<Finding> findings) {
        Map<String, List<Finding>> bySubject = findings.stream()
                .collect(Collectors.groupingBy(Finding::subject, LinkedHashMap::new, Collectors.toList()));
        StringBuilder text = new StringBuilder();
        bySubject.forEach((subject, ofSubject) -> {
            Map<String, List<String>> byDetail = new LinkedHashMap<>();
            for (Finding finding : ofSubject) {
                String mark = finding.detail().startsWith("not checked") && finding.passed()
                        ? "--  "
                        : finding.toString().substring(0, 4);
                byDetail.computeIfAbsent(mark + finding.detail(), unused -> new ArrayList<>())
                        .add(finding.check());
            }
            text.append(subject).append('\n');
            byDetail.forEach((detail, checks) -> text.append("  " + detail.substring(0, 4) + "  "
                    + String.join(", ", checks) + ": " + detail.substring(4) + "\n"));
        });
        return text.toString();
    }

    private static String json(Finding finding) {
        return Json.line(json -> {
            json.writeStringField("check", finding.check());
            json.writeStringField("subject", finding.subject());
            json.writeBooleanField("passed", finding.passed());
            json.writeStringField("detail", finding.detail());
        });
    }
}
