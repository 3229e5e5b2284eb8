package unpuzzle.engine;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.cache.TableFolder;
import unpuzzle.engine.discovery.Catalog;
import unpuzzle.engine.generation.InstanceGenerator;
import unpuzzle.engine.generation.Subproblem;
import unpuzzle.engine.heuristic.PuzzleWithHeuristics;
import unpuzzle.engine.isolation.ContextLoader;
import unpuzzle.engine.isolation.PluginFault;
import unpuzzle.engine.limits.LimitReached;
import unpuzzle.engine.limits.Limits;
import unpuzzle.engine.limits.SharedResources;
import unpuzzle.engine.limits.SystemClock;
import unpuzzle.engine.matching.AlgorithmSelector;
import unpuzzle.engine.matching.Job;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.plugin.Algorithm;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Generator;
import unpuzzle.engine.plugin.Heuristic;
import unpuzzle.engine.plugin.Plugin;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.search.LongSearchRunner;
import unpuzzle.engine.search.SearchListener;
import unpuzzle.engine.search.SearchRunner;
import unpuzzle.engine.subtree.TaskFailure;
import unpuzzle.engine.table.TableCache;
import unpuzzle.engine.tablestore.TableLoader;
import unpuzzle.engine.tablestore.TableRegistry;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Line;

/**
 * Reads and solves instances of one puzzle with one algorithm, under given options and limits. It is thread-safe, and
 * searches that run at the same time share its memory limit. To cancel a search, interrupt its thread: the search gives
 * up, and the thread's interrupt flag stays set.
 */
public final class Solver {
    /** Seeds stay below 2^53, so that JSON readers that hold numbers as doubles keep them exact. */
    public static final long MAX_SEED = (1L << 53) - 1;

    private final Catalog catalog;
    private final Puzzle puzzle;
    private final Options puzzleOptions;
    private final SearchRunner runner;
    private final Consumer<String> warnings;

    /** The puzzle's class loader if it is a third-party plugin, and otherwise that of its heuristic plugin, if any. */
    private final @Nullable ClassLoader contextLoader;

    private Solver(Builder builder) {
        catalog = builder.catalog;
        puzzle = builder.puzzle;
        warnings = builder.warnings;
        Algorithm algorithm = builder.algorithm;
        puzzleOptions = guarded(
                catalog,
                puzzle,
                catalog.loaderOf(puzzle),
                () -> Options.parse(builder.puzzle.options(), builder.puzzleOptions));
        Plugin optionsOwner = algorithm == null ? puzzle : algorithm;
        AlgorithmSelector selector = guarded(
                catalog,
                optionsOwner,
                catalog.loaderOf(optionsOwner),
                () -> new AlgorithmSelector(catalog, puzzle, puzzleOptions, algorithm, builder.algorithmOptions));
        Heuristic heuristic = puzzle instanceof PuzzleWithHeuristics decorated ? decorated.chosen(puzzleOptions) : null;
        contextLoader = catalog.loaderOf(heuristic != null && catalog.loaderOf(puzzle) == null ? heuristic : puzzle);

        Path cache = builder.cacheFolder != null ? builder.cacheFolder : TableCache.standardFolder();
        TableLoader loader =
                new TableLoader(new TableFolder(cache), builder.warnings, graph -> catalog.digestOf(puzzle, graph));
        Limits limits = new Limits(
                builder.timeLimit,
                builder.usesAllTime,
                builder.improveTime,
                builder.nodeLimit,
                builder.threads,
                builder.keepsOrder,
                builder.keepsTrail,
                builder.clock);
        SharedResources resources = new SharedResources(limits, builder.memoryLimit, new TableRegistry(loader));
        runner = new SearchRunner(
                catalog,
                puzzle,
                selector,
                resources,
                new Listeners(builder.progressListener, builder.improvementListener, builder.traceListener));
    }

    /** The puzzle that this solver reads. */
    public Puzzle puzzle() {
        return puzzle;
    }

    /**
     * Reads the next instance, or returns an empty value if only titles are left. After an error, the next call
     * continues with the following instance.
     *
     * @throws InputException naming the line and the cause
     * @throws PluginException if the puzzle fails
     */
    public Optional<Problem> readNext(Input input) {
        return input.nextInstance(this::mayBeTitle, this::readInstance);
    }

    private boolean mayBeTitle(Input input) {
        try {
            return guarded(() -> puzzle.mayBeTitle(input));
        } catch (InputException | OutOfMemoryError badLine) {
            // Reading the line will fail in the same way, and report the error.
            return false;
        } catch (PluginException fault) {
            // Consume the line, or the next call would fail on it again.
            if (input.hasNext()) {
                input.next();
            }
            throw fault;
        }
    }

    private Problem readInstance(Input input) {
        try {
            return guarded(() -> requireNonNull(puzzle.read(input, puzzleOptions), "read() returned null"));
        } catch (OutOfMemoryError full) {
            throw new InputException("the instance is too large for the Java heap; -Xmx raises its size");
        }
    }

    /** Reads text that holds exactly one instance. */
    public Problem read(String text) {
        Input input = Input.of(text, puzzle.syntax());
        Problem problem = readNext(input)
                .orElseThrow(() -> new InputException("there is no " + puzzle.name() + " instance in the text"));
        Line more = input.peek(0);
        if (more != null && readNext(input).isPresent()) {
            throw more.error("more text follows the instance");
        }
        return problem;
    }

    /**
     * For a path puzzle, the problem that starts at the position that these steps lead to.
     *
     * @throws InputException if a step is not legal
     */
    public Problem after(Problem problem, List<String> steps) {
        return guarded(() -> Subproblem.after(problem, steps, puzzle, puzzleOptions));
    }

    /**
     * Returns a fault if the search on the given thread is running past its time limit without checking its budget.
     * Java cannot stop such a thread, so this is meant for a watchdog. Poll it for a few seconds before acting, because
     * a large allocation can briefly look the same.
     */
    public Optional<PluginException> overrun(Thread thread) {
        return runner.resources()
                .overrunSuspects(thread)
                .map(culprit -> new PluginException(
                        (culprit.isEmpty() ? "puzzle " + catalog.identify(puzzle) : culprit)
                                + " ignores its budget, and ran on past the time limit",
                        null));
    }

    /** The empty board that the options alone describe, for a puzzle that has such a thing. */
    public Optional<Problem> blank() {
        return guarded(() -> puzzle.blank(puzzleOptions));
    }

    /**
     * Checks without a search that a problem can be given to {@link #solve(Problem, long)}.
     *
     * @throws InputException if the algorithm does not fit it, naming those that do
     */
    public void requireFit(Problem problem) {
        guarded(() -> runner.selector().first(problem, Job.SOLVE));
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
        return new Result(guarded(() -> runner.solve(problem, seed, runner.fullTime())));
    }

    /**
     * Counts a problem's solutions; for a path puzzle, its optimal solutions. It throws the same exceptions as
     * {@link #solve(Problem, long)}.
     *
     * @param maximum the count at which to stop, 1 or more; {@code Long.MAX_VALUE} for no maximum
     * @param each if not null, receives the steps of each solution once it has been verified. A finished board is one
     *     step
     */
    public Count count(Problem problem, long seed, long maximum, @Nullable Consumer<List<String>> each) {
        if (maximum < 1) {
            throw new IllegalArgumentException("the maximum must be at least 1");
        }
        return new Count(guarded(() -> runner.count(problem, seed, OptionalLong.empty(), maximum, each)));
    }

    /**
     * Like {@link #count}, for a path puzzle's solutions that cost up to {@code slack} more than the optimum. They come
     * cheapest first, in little memory. Of steps that commute, the puzzle may allow only one order.
     */
    public Count countWithin(Problem problem, long slack, long maximum, @Nullable Consumer<List<String>> each) {
        if (maximum < 1 || slack < 0) {
            throw new IllegalArgumentException("the maximum must be at least 1, and the slack at least 0");
        }
        return new Count(guarded(() -> runner.count(problem, 0, OptionalLong.of(slack), maximum, each)));
    }

    /**
     * Reads one instance for a search that can be resumed, or spread over a cluster.
     *
     * @param text the instance, or an empty text for the {@link #blank} board. It is stored in a checkpoint, which is
     *     resumed only with the same text
     */
    public LongSearch longSearch(String text) {
        Problem problem = text.isEmpty()
                ? blank().orElseThrow(() -> new InputException("the options describe no instance"))
                : read(text);
        return new LongSearch(
                this, use -> new LongSearchRunner(runner, problem, text.strip(), use, warnings), null, null);
    }

    /**
     * Visits every state that can be reached from a path puzzle's start. It throws the same exceptions as
     * {@link #solve(Problem, long)}.
     *
     * @param farthest how many states of the last layer to name, 1 or more
     */
    public Exploration explore(Problem problem, int farthest) {
        return new Exploration(guarded(() -> runner.explore(problem, Math.max(1, farthest))));
    }

    /**
     * Makes a solvable instance. The same seed and options give the same instance. To make many, use
     * {@link #generator}, which prepares only once.
     *
     * @throws InputException if none can be made with these options
     * @throws LimitException at a limit
     */
    public Problem generate(long seed) {
        return generator(null, OptionalLong.empty()).apply(seed);
    }

    /**
     * Returns a function that makes a solvable instance from a seed. Both this method and the function throw the same
     * exceptions as {@link #generate}. For a path puzzle that is not a {@link Generator}, the instances are positions
     * that can be reached from its first example.
     *
     * @param like if not null, the instances are positions that can be reached from this one
     * @param distance if present, the exact optimal cost of the instances. If finding them takes random walks and the
     *     solver has no time limit, a limit of one minute applies to each
     */
    public LongFunction<Problem> generator(@Nullable Problem like, OptionalLong distance) {
        LongFunction<Problem> generator =
                guarded(() -> new InstanceGenerator(runner, puzzleOptions, this::read).prepare(like, distance));
        return seed -> guarded(() -> generator.apply(seed));
    }

    /**
     * Does work other than a search within this solver's limits, such as asking for {@link Replay#heuristics}.
     *
     * @param name the name of the work in progress reports
     * @throws LimitException at a limit
     */
    public <T> T withBudget(String name, Function<Budget, T> work) {
        return guarded(() -> runner.withBudget(name, work));
    }

    /**
     * Runs work that calls plugins, and turns what it throws into the public exceptions. A search blames its algorithm
     * itself, so any other unexpected exception came from the puzzle.
     */
    <T> T guarded(Supplier<T> work) {
        return guarded(catalog, puzzle, contextLoader, work);
    }

    private static <T> T guarded(Catalog catalog, Plugin culprit, @Nullable ClassLoader loader, Supplier<T> work) {
        try {
            return ContextLoader.with(loader, work);
        } catch (InputException | PluginException | LimitException | OutOfMemoryError explained) {
            throw explained;
        } catch (SearchListener.Failure failure) {
            throw (RuntimeException) requireNonNull(failure.getCause());
        } catch (TaskFailure failure) {
            throw new UncheckedIOException(
                    failure.getMessage(), new IOException(failure.getMessage(), failure.getCause()));
        } catch (PluginFault fault) {
            throw PluginException.from(fault);
        } catch (LimitReached limit) {
            throw new LimitException(String.valueOf(limit.getMessage()));
        } catch (Throwable thrown) {
            String kind = culprit instanceof Puzzle ? "puzzle " : "algorithm ";
            throw PluginException.from(PluginFault.thrownBy(kind + catalog.identify(culprit), thrown));
        }
    }

    /** Gathers a solver's settings. Get one from {@link Engine#solver}. */
    public static final class Builder {
        private final Catalog catalog;
        private final Puzzle puzzle;
        private final @Nullable Algorithm algorithm;
        private final Map<String, String> puzzleOptions = new HashMap<>();
        private final Map<String, String> algorithmOptions = new HashMap<>();
        private @Nullable Duration timeLimit;
        private long nodeLimit = Long.MAX_VALUE;
        private long memoryLimit = Long.MAX_VALUE;
        private int threads = Runtime.getRuntime().availableProcessors();
        private boolean keepsOrder;
        private boolean keepsTrail;
        private @Nullable Duration improveTime;
        private @Nullable Consumer<Result> improvementListener;
        private LongSupplier clock = new SystemClock();
        private boolean usesAllTime = true;
        private Consumer<Progress> progressListener = progress -> {};
        private Consumer<String> warnings = warning -> {};
        private @Nullable Path cacheFolder;
        private @Nullable Consumer<TraceEvent> traceListener;

        Builder(Catalog catalog, Puzzle puzzle, @Nullable Algorithm algorithm) {
            this.catalog = catalog;
            this.puzzle = puzzle;
            this.algorithm = algorithm;
        }

        /** Sets a puzzle option. The name has no dashes, and the value is written as on the command line. */
        public Builder puzzleOption(String name, String value) {
            puzzleOptions.put(name, value);
            return this;
        }

        /** Sets one of the algorithm's options, in the same way as {@link #puzzleOption}. */
        public Builder algorithmOption(String name, String value) {
            algorithmOptions.put(name, value);
            return this;
        }

        /** Gives up on an instance after this long. */
        public Builder timeLimit(Duration limit) {
            timeLimit = limit;
            return this;
        }

        /**
         * Replaces {@link System#nanoTime} as the source of time, so that a test of a time limit need not wait. The
         * clock governs the time limit, the interval between progress reports, {@link Solver#overrun} and all reported
         * times. It must never run backwards, and any thread may call it. A search reads it at every
         * {@link Budget#check}, and otherwise at least once in 16,384 nodes.
         */
        public Builder clock(LongSupplier nanoTime) {
            clock = requireNonNull(nanoTime);
            return this;
        }

        /** Whether an anytime search goes on improving its solution until the time limit. The default is true. */
        public Builder useAllTime(boolean use) {
            usesAllTime = use;
            return this;
        }

        /**
         * Spends this long, from the first solution of a path puzzle, on finding a cheaper one or a proof. The limits
         * still apply. An attempt of {@code auto} that has a node limit still gets all its nodes.
         */
        public Builder improveFor(Duration time) {
            improveTime = time;
            return this;
        }

        /** Gives up on an instance after generating this many nodes. */
        public Builder nodeLimit(long nodes) {
            nodeLimit = nodes;
            return this;
        }

        /**
         * Limits the memory that all of the solver's searches together may reserve. The default, which is also the
         * maximum, is 80% of the Java heap.
         */
        public Builder memoryLimit(long bytes) {
            memoryLimit = bytes;
            return this;
        }

        /**
         * Sets the number of threads. A search starts helper threads only while fewer than this many are working for
         * the solver. The default is the number of cores.
         */
        public Builder threads(int count) {
            threads = Math.max(1, count);
            return this;
        }

        /**
         * Whether searches that store their states expand them in the textbook's order, and so with its counts. They
         * then use one thread. The default is false.
         */
        public Builder keepOrder(boolean keep) {
            keepsOrder = keep;
            return this;
        }

        /** Whether a local search records every state that it visits, for {@link Wandering#forEachState}. */
        public Builder keepTrail(boolean keep) {
            keepsTrail = keep;
            return this;
        }

        /**
         * Sets a listener that a running search calls about ten times a second. The calls for one search never overlap,
         * but they may come from any of its threads.
         */
        public Builder onProgress(Consumer<Progress> progressListener) {
            this.progressListener = progressListener;
            return this;
        }

        /**
         * Sets a listener for every state that a search visits. Events come in order, but on any thread. Tracing makes
         * a search many times slower.
         */
        public Builder onTrace(Consumer<TraceEvent> traceListener) {
            this.traceListener = traceListener;
            return this;
        }

        /**
         * Sets a listener for each verified solution of a path puzzle that costs less than all before it. It gets the
         * result as it would be if the search ended there. The calls for one search never overlap, but they may come
         * from any of its threads.
         */
        public Builder onImprovement(Consumer<Result> improvementListener) {
            this.improvementListener = improvementListener;
            return this;
        }

        /** Keeps distance tables in this folder, in place of {@link TableCache#standardFolder}. */
        public Builder cacheFolder(Path folder) {
            cacheFolder = folder;
            return this;
        }

        /** Sets a listener for problems that cost time but change no answer, such as a damaged table in the cache. */
        public Builder onWarning(Consumer<String> warningListener) {
            warnings = warningListener;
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
