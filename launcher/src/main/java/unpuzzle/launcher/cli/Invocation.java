package unpuzzle.launcher.cli;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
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
    private final Map<String, String> puzzleOptions;
    private final Map<String, String> algorithmOptions;

    Invocation(
            Engine engine,
            Console console,
            Options options,
            List<String> words,
            Map<String, String> puzzleOptions,
            Map<String, String> algorithmOptions) {
        this.engine = engine;
        this.console = console;
        this.options = options;
        this.words = words;
        this.puzzleOptions = puzzleOptions;
        this.algorithmOptions = algorithmOptions;
    }

    public boolean hasPuzzle() {
        return options.isGiven(Common.PUZZLE);
    }

    /** Those that the user gave, as text. */
    public Map<String, String> puzzleOptions() {
        return puzzleOptions;
    }

    public Map<String, String> algorithmOptions() {
        return algorithmOptions;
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
        Solver.Builder builder = engine.solver(options.get(Common.PUZZLE), algorithmName());
        puzzleOptions.forEach(builder::puzzleOption);
        algorithmOptions.forEach(builder::algorithmOption);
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
