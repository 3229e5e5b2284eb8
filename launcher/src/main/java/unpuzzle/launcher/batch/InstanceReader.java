package unpuzzle.launcher.batch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.Engine;
import unpuzzle.engine.PluginException;
import unpuzzle.engine.Solver;
import unpuzzle.engine.plugin.Example;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Spelling;
import unpuzzle.engine.text.Syntax;
import unpuzzle.launcher.cli.CommonOptions;
import unpuzzle.launcher.cli.Invocation;
import unpuzzle.launcher.console.Console;

/**
 * Reads the instances of a command line's INPUT one at a time. With no INPUT, it gives the empty board that the options
 * describe, or else an example. It is not thread-safe.
 */
public final class InstanceReader implements InstanceSource {
    private final Solver solver;
    private final Console console;
    private final Deque<TextSource> sources;
    private @Nullable TextSource source;
    private @Nullable Input input;
    private final @Nullable Problem blank;
    private long count;
    private long countBeforeSource;
    private boolean keepsText;
    private String lastText = "";
    private @Nullable InputException pendingError;

    public InstanceReader(Invocation invocation, Solver solver) {
        this.solver = solver;
        this.console = invocation.console();
        this.blank = invocation.hasInput() ? null : solver.blank().orElse(null);
        this.sources = new ArrayDeque<>(blank != null ? List.of() : sources(invocation, solver));
    }

    /** The single instance from which others are to be generated, or null if there is no INPUT. */
    public static @Nullable Problem only(Invocation invocation, Solver solver) {
        if (!invocation.hasInput()) {
            return null;
        }
        InstanceReader instances = new InstanceReader(invocation, solver);
        Problem problem = requireNonNull(instances.next()).problem();
        if (instances.next() != null) {
            throw new InputException("to generate instances, give one instance to start from; the input has several");
        }
        return problem;
    }

    /** Makes the reader remember the text of each instance that it reads, for {@link #textOf}. */
    public InstanceReader keepingText() {
        keepsText = true;
        return this;
    }

    /**
     * Text from which the last instance can be read by itself. This is its original lines or, if those depend on other
     * lines such as a header, its one-line form. The text is empty for a blank board, and absent if both forms would be
     * read as another instance.
     */
    public Optional<String> findTextOf(Problem last) {
        return lastText.isEmpty() || isReadAs(lastText, last)
                ? Optional.of(lastText)
                : Optional.of(last.text()).filter(text -> isReadAs(text, last));
    }

    /** Like {@link #findTextOf}, but throws an {@link InputException} if there is no such text. */
    public String textOf(Problem last) {
        return findTextOf(last)
                .orElseThrow(() -> new InputException("instance " + count
                        + " cannot be read without the rest of its file; give it in a file of its own"));
    }

    /** The settings count too, since they may hold the goal. */
    private boolean isReadAs(String text, Problem problem) {
        try {
            Problem reread = solver.read(text);
            return reread.text().equals(problem.text()) && reread.settings().equals(problem.settings());
        } catch (InputException needsItsNeighbours) {
            return false;
        }
    }

    /** The name that the input gives the last instance, or else that of its file if it is the only one there. */
    public String name() {
        String written = rest().instanceName();
        boolean isAlone = source != null && count == countBeforeSource + 1 && !hasFurtherInstance();
        return written.isEmpty() && isAlone ? requireNonNull(source).fileName() : written;
    }

    private static List<TextSource> sources(Invocation invocation, Solver solver) {
        Console console = invocation.console();
        Optional<String> start = invocation.options().find(CommonOptions.START);
        Optional<String> example = invocation.options().find(CommonOptions.EXAMPLE);
        List<String> files = invocation.words();
        if ((start.isPresent() ? 1 : 0) + (example.isPresent() ? 1 : 0) + (files.isEmpty() ? 0 : 1) > 1) {
            String hint = files.isEmpty()
                    ? ""
                    : " (" + Spelling.quote(files.get(0)) + " was read as a file name; text with spaces needs quotes)";
            throw new InputException("give only one of files, --start and --example" + hint);
        }
        if (start.isPresent()) {
            return List.of(TextSource.ofText("--start", start.get(), console));
        }
        if (files.isEmpty()) {
            return List.of(TextSource.ofText(
                    "the example",
                    example(solver, example.orElse(null), invocation).text(),
                    console));
        }
        return files.stream().map(file -> TextSource.ofFile(file, console)).toList();
    }

    /**
     * The first example that the chosen algorithm can solve, such as the 3x3x3 cube for {@code two-phase}. If there is
     * none it returns all the examples, and solving the first will report why it does not fit.
     */
    private static List<Example> firstThatFits(Solver solver) {
        for (Example example : solver.puzzle().examples()) {
            try {
                solver.requireFit(solver.read(example.text()));
                return List.of(example);
            } catch (InputException | PluginException doesNotFit) {
                // Try the next example.
            }
        }
        return solver.puzzle().examples();
    }

    private static Example example(Solver solver, @Nullable String name, Invocation invocation) {
        Puzzle puzzle = solver.puzzle();
        Console console = invocation.console();
        boolean mustFitAlgorithm = name == null && !invocation.algorithmName().equals(Engine.AUTO);
        for (Example example : mustFitAlgorithm ? firstThatFits(solver) : puzzle.examples()) {
            if (name == null) {
                console.note("No input given, so this is the example '" + example.name()
                        + "'. Give yours with --start TEXT, a file, or - for stdin.");
            }
            if (name == null || example.name().equals(name)) {
                return example;
            }
        }
        throw new InputException(
                name == null
                        ? puzzle.name() + " has no example; give an instance with --start TEXT, a file, or - for stdin"
                        : Spelling.unknown(
                                "example",
                                name,
                                puzzle.examples().stream().map(Example::name).toList()));
    }

    @Override
    public @Nullable Instance next() {
        if (blank != null && count == 0) {
            return numbered(blank, null);
        }
        InputException unreadable = pendingError;
        if (unreadable != null) {
            pendingError = null;
            return numbered(null, unreadable);
        }
        try {
            while (input != null || openNext()) {
                Optional<Problem> problem = solver.readNext(rest());
                if (problem.isPresent()) {
                    Instance instance = numbered(problem.get(), null);
                    for (String warning : problem.get().readingWarnings()) {
                        console.warning(instance.prefix() + warning);
                    }
                    return instance;
                }
                closeSource();
                if (count == countBeforeSource) {
                    throw new InputException(requireNonNull(source).name() + " holds no instance");
                }
            }
            return null;
        } catch (InputException | PluginException failure) {
            return numbered(null, failure);
        }
    }

    private Instance numbered(@Nullable Problem problem, @Nullable RuntimeException error) {
        count++;
        return new Instance(count, count > 1 || !sources.isEmpty() || hasFurtherInstance(), problem, error);
    }

    /** Whether more input is ready. A last line that looks like a title is a footer, and does not count. */
    private boolean hasFurtherInstance() {
        try {
            return isReady() && (!requireNonNull(rest().peek(0)).isTitleLike() || rest().peek(1) != null);
        } catch (InputException unreadable) {
            pendingError = unreadable;
            return true;
        }
    }

    private void closeSource() {
        if (source != null) {
            source.close();
        }
        input = null;
    }

    private boolean openNext() {
        closeSource();
        source = sources.poll();
        if (source == null) {
            return false;
        }
        countBeforeSource = count;
        input = source.open(solver.puzzle().syntax());
        if (keepsText) {
            input.onInstance(text -> lastText = text);
        }
        return true;
    }

    /** What is left of the source that the last instance came from. */
    public Input rest() {
        return input != null ? input : Input.of("", Syntax.PLAIN);
    }

    @Override
    public boolean isReady() {
        try {
            return pendingError != null || (input != null && input.isReady());
        } catch (InputException unreadable) {
            pendingError = unreadable;
            return true;
        }
    }
}
