package unpuzzle.launcher.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.text.InputException;
import unpuzzle.launcher.cli.Command;
import unpuzzle.launcher.cli.CommonOptions;
import unpuzzle.launcher.cli.Invocation;
import unpuzzle.launcher.console.Console;
import unpuzzle.launcher.console.ExitCode;
import unpuzzle.launcher.experiment.Experiment;
import unpuzzle.launcher.experiment.ExperimentFolder;
import unpuzzle.launcher.experiment.LocalRunner;
import unpuzzle.launcher.experiment.Plan;
import unpuzzle.launcher.experiment.Planner;
import unpuzzle.launcher.experiment.RunRecord;
import unpuzzle.launcher.experiment.Runner;
import unpuzzle.launcher.experiment.Shard;
import unpuzzle.launcher.report.Results;
import unpuzzle.launcher.report.SummaryTable;
import unpuzzle.launcher.worker.Worker;

/** The {@code compare} command: runs an experiment, or the rest of an interrupted one, and writes its report. */
public final class CompareCommand extends Command {
    public static final Option<String> OUT = CommonOptions.folder(
            "out", "The experiment's folder. Repeating the command resumes an interrupted experiment");

    private final @Nullable Function<Invocation, Runner> runners;

    /** Executes the runs on this machine. A method reference here would be linked at every start of the launcher. */
    public CompareCommand() {
        this(null);
    }

    public CompareCommand(@Nullable Function<Invocation, Runner> runners) {
        super(
                "compare",
                "--puzzle NAME --algo A,B [INPUT | --count N] [OPTIONS] --out DIR",
                "Runs algorithms and option values on the same instances, and writes a report");
        this.runners = runners;
    }

    @Override
    public boolean takesSeveralAlgorithms() {
        return true;
    }

    @Override
    public List<Option<?>> options() {
        return Stream.concat(Planner.OPTIONS.stream(), Stream.of(OUT, Shard.OPTION))
                .toList();
    }

    @Override
    public int run(Invocation invocation) {
        Console console = invocation.console();
        String out = invocation
                .options()
                .find(OUT)
                .orElseThrow(() -> new InputException("name the experiment's folder with --out DIR"));
        // A runner may refuse its settings, and that must leave no folder behind.
        Runner runner = runners == null ? new LocalRunner(invocation) : runners.apply(invocation);
        try (ExperimentFolder folder = new ExperimentFolder(Path.of(out))) {
            Plan plan = folder.loadOrCreatePlan(new Planner(folder.withStoredFiles(invocation)));

            new Experiment(folder, plan, console).run(invocation.options().get(Shard.OPTION), runner);
            Results results = Results.writeReport(folder, plan);
            console.print(
                    switch (invocation.format()) {
                        case TEXT, CLASSIC -> SummaryTable.text(results);
                        case PLAIN -> SummaryTable.csv(results);
                        case JSON -> SummaryTable.json(results);
                    });
            results.runs().stream()
                    .filter(run -> run.status() == RunRecord.Status.ERROR)
                    .findFirst()
                    .ifPresent(run -> console.warning("some runs ended in an error; the first: " + run.reason()));
            console.note("\nThe report is " + folder.file(ExperimentFolder.REPORT) + ". Seed " + plan.seed() + ".");
            return ExitCode.DONE;
        } catch (IOException | Worker.StartException failure) {
            console.trace(failure);
            console.error(failure.getMessage() + ". The finished runs are saved, and the same command resumes");
            return ExitCode.FAULT;
        } catch (InterruptedException cancelled) {
            console.note("Interrupted. The finished runs are saved, and the same command resumes.");
            return ExitCode.GAVE_UP;
        }
    }
}
