package unpuzzle.launcher.cli;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Solver;
import unpuzzle.engine.option.Options;
import unpuzzle.launcher.console.Console;

/** A parsed command line, with all that a command works with. */
public final class Invocation {
    private final Engine engine;
    private final Console console;
    private final Options options;
    private final List<String> words;
    private final Solver.@Nullable Builder solver;

    Invocation(Engine engine, Console console, Options options, List<String> words, Solver.@Nullable Builder solver) {
        this.engine = engine;
        this.console = console;
        this.options = options;
        this.words = words;
        this.solver = solver;
    }

    public Engine engine() {
        return engine;
    }

    public Console console() {
        return console;
    }

    /** The common options and the command's own. */
    public Options options() {
        return options;
    }

    /** The arguments that are not options: files, for most commands. */
    public List<String> words() {
        return words;
    }

    public String algorithmName() {
        return options.get(Common.ALGO);
    }

    /** The seed that was given, or a random one that is short enough to retype. Ask once. */
    public long seed() {
        return options.find(Common.SEED).orElse(ThreadLocalRandom.current().nextLong(1_000_000_000));
    }

    public int threads() {
        return options.find(Common.THREADS).orElse(Runtime.getRuntime().availableProcessors());
    }

    /** The solver for the puzzle, the algorithm and the limits that were given. */
    public Solver.Builder solver() {
        Solver.Builder builder = requireNonNull(solver, "this command takes no puzzle");
        Duration timeLimit = options.find(Common.TIME_LIMIT).orElse(null);
        if (timeLimit != null) {
            builder.timeLimit(timeLimit);
        }
        return builder.threads(threads())
                .onWarning(console::warning)
                .nodeLimit(options.find(Common.NODE_LIMIT).orElse(Long.MAX_VALUE))
                .memoryLimit(options.find(Common.MEMORY).orElse(Long.MAX_VALUE));
    }
}
