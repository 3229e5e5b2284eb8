package unpuzzle.engine;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.plugin.Algorithm;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.run.Limits;
import unpuzzle.engine.run.MemoryPool;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Line;

/**
 * A puzzle paired with an algorithm, with their options and limits. Safe to use from several threads, which then share
 * its memory limit. To cancel a search, interrupt its thread: it gives up, and the thread stays interrupted.
 */
public final class Solver {
    /** Seeds stay below 2^53, so that JSON readers that hold numbers as doubles keep them exact. */
    public static final long MAX_SEED = (1L << 53) - 1;

    private final Engine engine;
    private final Puzzle puzzle;
    private final Options puzzleOptions;
    private final @Nullable Algorithm algorithm;
    private final Options algorithmOptions;
    private final Matchmaker matchmaker;
    private final Limits limits;
    private final MemoryPool memory;
    private final Consumer<Progress> listener;

    private Solver(Builder builder) {
        engine = builder.engine;
        puzzle = builder.puzzle;
        algorithm = builder.algorithm;
        puzzleOptions = Options.parse(puzzle.options(), builder.puzzleOptions);
        algorithmOptions = Options.parse(algorithm == null ? List.of() : algorithm.options(), builder.algorithmOptions);
        matchmaker = new Matchmaker(engine, puzzle, puzzleOptions);
        limits = new Limits(builder.timeLimit, builder.nodeLimit);
        memory = new MemoryPool(builder.memoryLimit);
        listener = builder.listener;
    }

    /** The puzzle that this solver reads. */
    public Puzzle puzzle() {
        return puzzle;
    }

    /**
     * Reads the next instance. After an error, the next call goes on with the instance that follows.
     *
     * @throws InputException naming the line and the cause
     * @throws PluginException if the puzzle fails
     */
    public Problem read(Input input) {
        Line first = input.peek(0);
        if (first == null) {
            throw new InputException("there is no " + puzzle.name() + " instance in the input");
        }
        try {
            return requireNonNull(puzzle.read(input, puzzleOptions), "read() returned null");
        } catch (InputException bad) {
            throw bad.at(first);
        } catch (OutOfMemoryError full) {
            throw first.error("the instance is too large for the Java heap");
        } catch (Exception | Error thrown) {
            throw PluginException.thrownBy("puzzle " + engine.identify(puzzle), thrown);
        } finally {
            // A reader that took nothing would be handed the same line for ever.
            input.skip(first);
        }
    }

    /** Reads text that holds exactly one instance. */
    public Problem read(String text) {
        Input input = Input.of(text, puzzle.commentMarks());
        Problem problem = read(input);
        if (input.hasNext()) {
            throw input.next().error("more text follows the instance");
        }
        return problem;
    }

    /** Reads and solves one instance, with a random seed. */
    public Result solve(String text) {
        return solve(read(text), ThreadLocalRandom.current().nextLong(MAX_SEED));
    }

    /**
     * Solves a problem that this solver read.
     *
     * @throws InputException if the algorithm does not fit it
     * @throws PluginException if a plugin throws, or the answer fails its replay
     */
    public Result solve(Problem problem, long seed) {
        try {
            return memory.share(
                    limits, meter -> new Search(engine, puzzle, meter, seed).run(pairings(problem), listener));
        } catch (InputException | PluginException | OutOfMemoryError named) {
            throw named;
        } catch (Exception | Error thrown) {
            throw PluginException.thrownBy("puzzle " + engine.identify(puzzle), thrown);
        }
    }

    private List<Pairing> pairings(Problem problem) {
        return algorithm == null
                ? matchmaker.automatic(problem)
                : new ArrayList<>(List.of(matchmaker.named(problem, algorithm, algorithmOptions)));
    }

    /** Gathers a solver's settings. Get one from {@link Engine#solver}. */
    public static final class Builder {
        private final Engine engine;
        private final Puzzle puzzle;
        private final @Nullable Algorithm algorithm;
        private final Map<String, String> puzzleOptions = new HashMap<>();
        private final Map<String, String> algorithmOptions = new HashMap<>();
        private @Nullable Duration timeLimit;
        private long nodeLimit = Long.MAX_VALUE;
        private long memoryLimit = Long.MAX_VALUE;
        private Consumer<Progress> listener = progress -> {};

        Builder(Engine engine, Puzzle puzzle, @Nullable Algorithm algorithm) {
            this.engine = engine;
            this.puzzle = puzzle;
            this.algorithm = algorithm;
        }

        /** Sets one of the puzzle's options, as its flag would. */
        public Builder puzzleOption(String name, String value) {
            puzzleOptions.put(name, value);
            return this;
        }

        /** Sets one of the algorithm's options, as its flag would. */
        public Builder algorithmOption(String name, String value) {
            algorithmOptions.put(name, value);
            return this;
        }

        /** Gives up on an instance after this long. */
        public Builder timeLimit(Duration limit) {
            timeLimit = limit;
            return this;
        }

        /** Gives up on an instance after generating this many nodes. */
        public Builder nodeLimit(long nodes) {
            nodeLimit = nodes;
            return this;
        }

        /** Limits what all searches together may reserve. Most of the heap is the default, and the most allowed. */
        public Builder memoryLimit(long bytes) {
            memoryLimit = bytes;
            return this;
        }

        /** Hears from a running search about ten times a second, on the search's thread. */
        public Builder onProgress(Consumer<Progress> progressListener) {
            listener = progressListener;
            return this;
        }

        /**
         * Makes the solver.
         *
         * @throws InputException for an unknown option or a bad value
         */
        public Solver build() {
            return new Solver(this);
        }
    }
}
