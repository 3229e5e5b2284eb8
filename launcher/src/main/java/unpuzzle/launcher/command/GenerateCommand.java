package unpuzzle.launcher.command;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.LimitException;
import unpuzzle.engine.Solver;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.plugin.Generator;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Spelling;
import unpuzzle.launcher.batch.Answer;
import unpuzzle.launcher.batch.Batch;
import unpuzzle.launcher.batch.Feed;
import unpuzzle.launcher.batch.Instance;
import unpuzzle.launcher.batch.ProgressLine;
import unpuzzle.launcher.cli.Command;
import unpuzzle.launcher.cli.Common;
import unpuzzle.launcher.cli.Invocation;
import unpuzzle.launcher.console.Console;
import unpuzzle.launcher.console.ExitCode;
import unpuzzle.launcher.format.Context;
import unpuzzle.launcher.format.Json;

/** Makes instances, one a line, which {@code solve} reads back. */
public final class GenerateCommand implements Command {
    private static final Option<Long> COUNT =
            Option.count("count", "How many to make", 1, Long.MAX_VALUE).withDefault("1");

    @Override
    public String name() {
        return "generate";
    }

    @Override
    public String usage() {
        return "--puzzle NAME [--size SIZE] [--count N] [--seed N]";
    }

    @Override
    public String summary() {
        return "Makes solvable instances, one a line";
    }

    @Override
    public boolean takesInput() {
        return false;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(COUNT);
    }

    @Override
    public int run(Invocation invocation) {
        Solver solver = invocation.solver().build();
        if (!invocation.words().isEmpty()) {
            throw new InputException("generate takes no input, but got "
                    + Spelling.quote(invocation.words().get(0)));
        }
        if (!(solver.puzzle() instanceof Generator)) {
            List<String> able = invocation.engine().puzzles().stream()
                    .filter(Generator.class::isInstance)
                    .map(Puzzle::name)
                    .toList();
            throw new InputException(solver.puzzle().name() + " cannot generate instances"
                    + (able.isEmpty() ? "" : ". These can: " + String.join(", ", able)));
        }
        Context context = Context.of(invocation, solver);
        long seed = invocation.seed();
        Function<Instance, Answer> generate = instance -> {
            if (instance.error() != null) {
                throw instance.error();
            }
            try {
                String text = solver.generate(instance.seed(seed)).replay().text();
                return new Answer(
                        context.format() == Common.Format.JSON
                                ? json(context, instance, text, instance.seed(seed))
                                : text + "\n",
                        "",
                        ExitCode.DONE);
            } catch (LimitException limit) {
                // No line stands in its place, so that the output still reads back.
                return new Answer("", instance.prefix() + "Gave up: " + limit.getMessage() + ".", ExitCode.GAVE_UP);
            }
        };
        Console console = invocation.console();
        int code = new Batch(new Numbers(invocation.options().get(COUNT)), generate, console)
                .run(solver, invocation.threads(), new ProgressLine(console));
        console.note("Seed " + seed + ".");
        return code;
    }

    private static String json(Context context, Instance instance, String text, long seed) {
        return Json.line(json -> {
            json.writeStringField("puzzle", context.puzzle());
            json.writeNumberField("instance", instance.number());
            json.writeStringField("start", text);
            json.writeNumberField("seed", seed);
        });
    }

    /** Places in a batch with no problem yet. */
    private static final class Numbers implements Feed {
        private final long count;
        private long given;

        Numbers(long count) {
            this.count = count;
        }

        @Override
        public @Nullable Instance next() {
            return isReady() ? new Instance(++given, count > 1, null, null) : null;
        }

        @Override
        public boolean isReady() {
            return given < count;
        }
    }
}
