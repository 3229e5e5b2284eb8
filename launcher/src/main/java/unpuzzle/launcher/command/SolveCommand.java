package unpuzzle.launcher.command;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Status;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.text.InputException;
import unpuzzle.launcher.batch.Answer;
import unpuzzle.launcher.batch.Batch;
import unpuzzle.launcher.batch.Instance;
import unpuzzle.launcher.batch.InstanceReader;
import unpuzzle.launcher.batch.ProgressLine;
import unpuzzle.launcher.cli.Command;
import unpuzzle.launcher.cli.CommonOptions;
import unpuzzle.launcher.cli.Invocation;
import unpuzzle.launcher.console.Console;
import unpuzzle.launcher.console.ExitCode;
import unpuzzle.launcher.console.OutputException;
import unpuzzle.launcher.format.JsonLayout;
import unpuzzle.launcher.format.OutputContext;
import unpuzzle.launcher.format.TextLayout;
import unpuzzle.launcher.picture.PictureFile;
import unpuzzle.launcher.trace.TraceFile;

/** Solves every instance of the input. */
public final class SolveCommand extends Command {
    private final LongSearchJob.@Nullable Clusters clusters;

    public SolveCommand() {
        this(null);
    }

    public SolveCommand(LongSearchJob.@Nullable Clusters clusters) {
        super(
                "solve",
                "--puzzle NAME [--algo NAME] [OPTIONS] [INPUT]",
                "Solves each instance, proves it unsolvable, or says why it gave up");
        this.clusters = clusters;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(LongSearchJob.CHECKPOINT, PictureFile.FILE, TraceFile.FILE, TraceFile.FORMAT);
    }

    @Override
    public int run(Invocation invocation) {
        Console console = invocation.console();
        ProgressLine progress = new ProgressLine(console);
        boolean classic = invocation.format() == CommonOptions.Format.CLASSIC;
        boolean draws = invocation.options().isGiven(PictureFile.FILE);
        Solver.Builder builder = invocation
                .solver()
                .onProgress(progress::update)
                .keepOrder(classic)
                .keepTrail(classic || draws);
        TraceFile trace = TraceFile.of(invocation);
        if (trace != null) {
            builder.onTrace(trace::write);
        }
        Solver solver = builder.build();
        PictureFile picture = draws ? new PictureFile(invocation, solver) : null;
        if (draws
                && trace != null
                && trace.isWrittenTo(Path.of(invocation.options().get(PictureFile.FILE)))) {
            throw new InputException("--trace and --picture name the same file");
        }
        OutputContext context = OutputContext.of(invocation, solver);
        long seed = invocation.seed();
        SolveSummary summary = new SolveSummary(context, seed);
        LongSearchJob longSearch = LongSearchJob.of(invocation, solver, clusters);
        Batch batch = new Batch(
                longSearch == null ? new InstanceReader(invocation, solver) : longSearch.source(),
                context.guarded(instance -> {
                    if (picture != null) {
                        picture.check(instance);
                    }
                    Result result = longSearch != null
                            ? longSearch.solve(seed)
                            : trace == null
                                    ? solver.solve(instance.problem(), instance.seed(seed))
                                    : trace.record(
                                            instance, () -> solver.solve(instance.problem(), instance.seed(seed)));
                    summary.add(result);
                    return answer(
                            context,
                            instance,
                            result,
                            picture == null ? ExitCode.DONE : picture.write(context.puzzle(), instance, result));
                }),
                console);
        int code;
        if (trace == null) {
            code = batch.run(solver, invocation.threads(), progress);
        } else {
            trace.open(invocation, solver);
            code = runTraced(trace, () -> batch.run(solver, 1, progress));
        }
        summary.print(batch);
        if (longSearch != null) {
            longSearch.printNotes();
        }
        return code;
    }

    private static int runTraced(TraceFile trace, IntSupplier run) {
        try (trace) {
            try {
                int code = run.getAsInt();
                if (code != ExitCode.FAULT) {
                    trace.commit();
                }
                return code;
            } catch (OutputException failure) {
                // The run has not failed if its reader closed the pipe early, as head does.
                if (failure.isClosedPipe()) {
                    trace.commit();
                }
                throw failure;
            }
        }
    }

    private static Answer answer(OutputContext context, Instance instance, Result result, int pictureCode) {
        boolean solved = result.status() == Status.SOLVED;
        String out = switch (context.format()) {
            case TEXT -> TextLayout.result(context, instance, result);
            case JSON -> JsonLayout.result(context, instance, result);
            case PLAIN ->
                !solved
                        ? Option.word(result.status()) + "\n"
                        : result.isFilling() ? result.end() + "\n" : line(result.steps());
            case CLASSIC -> classic(instance, result);
        };
        String remark = solved || context.showsDetails() ? "" : instance.prefix() + TextLayout.verdict(result) + ".";
        return new Answer(out, remark, Math.max(pictureCode, ExitCode.of(result.status())));
    }

    /** {@code String.join} is so slow to compile that it would lengthen a large batch of quick instances. */
    private static String line(List<String> steps) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < steps.size(); i++) {
            line.append(i == 0 ? "" : " ").append(steps.get(i));
        }
        return line.append('\n').toString();
    }

    private static String classic(Instance instance, Result result) {
        StringBuilder text = new StringBuilder(instance.number() > 1 ? "\n" : "");
        result.problem().writeClassic(result, text);
        return text.toString();
    }
}
