package unpuzzle.launcher.command;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.Count;
import unpuzzle.engine.Solver;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.text.InputException;
import unpuzzle.launcher.batch.Answer;
import unpuzzle.launcher.batch.Batch;
import unpuzzle.launcher.batch.Instance;
import unpuzzle.launcher.batch.InstanceReader;
import unpuzzle.launcher.batch.InstanceSource;
import unpuzzle.launcher.batch.ProgressLine;
import unpuzzle.launcher.cli.Command;
import unpuzzle.launcher.cli.CommonOptions;
import unpuzzle.launcher.cli.Invocation;
import unpuzzle.launcher.console.Console;
import unpuzzle.launcher.console.ExitCode;
import unpuzzle.launcher.format.JsonLayout;
import unpuzzle.launcher.format.OutputContext;
import unpuzzle.launcher.format.TextLayout;

/** Counts the solutions of every instance, and lists them if asked. */
public final class CountCommand extends Command {
    private static final Option<Long> MAX = Option.count("max", "Stops after this many solutions", 1, Long.MAX_VALUE);
    private static final Option<Boolean> PRINT =
            Option.flag("print", "Prints each solution on its own line, before the count");

    private static final Option<Long> SLACK = Option.count(
            "slack",
            "Also counts the solutions that cost up to this much more than the optimum, with one order of steps that commute",
            0,
            Integer.MAX_VALUE);
    private static final int BUFFER_CHARACTERS = 1 << 13;

    private final LongSearchJob.@Nullable Clusters clusters;

    public CountCommand() {
        this(null);
    }

    public CountCommand(LongSearchJob.@Nullable Clusters clusters) {
        super(
                "count",
                "--puzzle NAME [--algo NAME] [--max N] [--slack K] [--print] [INPUT]",
                "Counts solutions; for a puzzle that is solved by moves, the optimal or nearly optimal ones");
        this.clusters = clusters;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(MAX, SLACK, PRINT, LongSearchJob.CHECKPOINT);
    }

    @Override
    public int run(Invocation invocation) {
        Console console = invocation.console();
        ProgressLine progress = new ProgressLine(console);
        Solver solver = invocation.solver().onProgress(progress::update).build();
        OutputContext context = OutputContext.of(invocation, solver);
        long seed = invocation.seed();
        long maximum = invocation.options().find(MAX).orElse(Long.MAX_VALUE);
        Long slack = invocation.options().find(SLACK).orElse(null);
        boolean print = invocation.options().get(PRINT);
        boolean streams = print && context.format() != CommonOptions.Format.JSON;
        LongSearchJob longSearch = LongSearchJob.of(invocation, solver, clusters);
        if (longSearch != null && (print || slack != null || maximum < Long.MAX_VALUE)) {
            throw new InputException(
                    "--print, --max and --slack take the solutions in order, so such a count cannot be resumed or spread over a cluster");
        }
        Function<Instance, Answer> count = context.guarded(instance -> {
            List<String> solutions = new ArrayList<>();
            Consumer<List<String>> each = !print
                    ? null
                    : steps -> {
                        solutions.add(String.join(" ", steps));
                        // Solutions with slack may come minutes apart, so none is held back.
                        if (streams
                                && (slack != null
                                        || (long) solutions.size()
                                                        * solutions.get(0).length()
                                                > BUFFER_CHARACTERS)) {
                            console.print(String.join("\n", solutions) + "\n");
                            solutions.clear();
                        }
                    };
            Count result = longSearch != null
                    ? longSearch.count(seed)
                    : slack == null
                            ? solver.count(instance.problem(), instance.seed(seed), maximum, each)
                            : solver.countWithin(instance.problem(), slack, maximum, each);
            return answer(context, instance, result, slack, print ? solutions : null);
        });
        // Solutions are printed as they are found. To keep the output in order, the instances are then counted one at
        // a time, and each count is printed at once instead of with its chunk.
        Function<Instance, Answer> countAndPrint = count.andThen(answer -> {
            console.print(answer.out());
            return new Answer("", answer.remark(), answer.code());
        });
        InstanceSource instances = longSearch == null ? new InstanceReader(invocation, solver) : longSearch.source();
        int code = new Batch(instances, streams ? countAndPrint : count, console)
                .run(solver, print ? 1 : invocation.threads(), progress);
        if (longSearch != null) {
            longSearch.printNotes();
        }
        return code;
    }

    private static Answer answer(
            OutputContext context,
            Instance instance,
            Count count,
            @Nullable Long slack,
            @Nullable List<String> solutions) {
        boolean gaveUp = !count.isComplete() && !count.reachedMaximum();
        String listed = solutions == null || solutions.isEmpty() ? "" : String.join("\n", solutions) + "\n";
        String out = switch (context.format()) {
            case JSON -> JsonLayout.count(context, instance, count, solutions);
            case TEXT -> listed + TextLayout.count(context, instance, count, slack, solutions == null);
            case PLAIN, CLASSIC -> listed + count.solutions() + "\n";
        };
        String remark = gaveUp && !context.showsDetails()
                ? instance.prefix() + "The count is not complete: "
                        + count.search().reason() + "."
                : "";
        return new Answer(out, remark, gaveUp ? ExitCode.GAVE_UP : ExitCode.DONE);
    }
}
