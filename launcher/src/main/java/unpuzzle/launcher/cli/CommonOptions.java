package unpuzzle.launcher.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Solver;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Spelling;

/** The options that several commands share. */
public final class CommonOptions {
    /** The values of {@code --format}. */
    public enum Format {
        TEXT,
        PLAIN,
        JSON,
        CLASSIC
    }

    static final Option<String> PUZZLE = text("puzzle", "NAME", "The kind of puzzle; 'launcher list' shows them all");
    static final Option<String> ALGO = text(
                    "algo", "NAME", "The algorithm. " + Engine.AUTO + " picks one for each instance")
            .withDefault(Engine.AUTO);
    public static final Option<String> PLUGINS = text(
            "plugins",
            "PATH",
            "Also loads this plugin jar, or the jars in this folder. May be repeated, or set in UNPUZZLE_PLUGINS");
    static final Option<Boolean> QUIET = Option.flag("quiet", "Hides notes and progress reports");
    static final Option<Boolean> VERBOSE = Option.flag("verbose", "Shows debug logs, and the stack traces of errors");
    static final Option<Boolean> VERSION = Option.flag("version", "Prints the version");
    static final Option<Boolean> HELP =
            Option.flag("help", "Prints this help. Add --puzzle or --algo to see that plugin's options too");

    public static final Option<String> START =
            text("start", "TEXT", "Gives the instance as text instead of a file. In a grid, / separates the rows");
    public static final Option<String> EXAMPLE =
            text("example", "NAME", "Uses one of the puzzle's built-in examples instead of a file");
    public static final Option<Format> FORMAT = Option.choice(
                    "format",
                    "The output format. text is for people; plain is only the answer, on one line for each instance;"
                            + " json is one object on each line; classic is the layout that course exercises ask for",
                    Format.class)
            .withDefault("text");
    public static final Option<Duration> TIME_LIMIT = Option.of(
            "time-limit",
            "TIME",
            "Gives up on an instance after this time, such as 500ms, 20s, 5m or 1h",
            Units::duration);
    public static final Option<Duration> IMPROVE = Option.of(
            "improve",
            "TIME",
            "Spends this long after the first answer on finding a shorter one, or a proof. The limits still apply",
            Units::duration);
    public static final Option<Long> NODE_LIMIT =
            Option.count("node-limit", "Gives up on an instance after generating this many nodes", 0, Long.MAX_VALUE);
    public static final Option<Long> MEMORY = Option.of(
            "memory",
            "SIZE",
            "The memory that all searches together may use, such as 256m or 1g (default: most of the Java heap)",
            Units::bytes);
    public static final Option<Integer> THREADS = Option.integer(
            "threads",
            "The number of threads, for many instances or for a parallel search (default: one for each core)",
            1,
            1024);
    public static final Option<Long> SEED = Option.count(
            "seed", "The seed for random choices. The same seed repeats a run (default: random)", 0, Solver.MAX_SEED);

    public static final List<Option<?>> LIMITS = List.of(TIME_LIMIT, IMPROVE, NODE_LIMIT, MEMORY);

    /** The launcher's options of which each configuration of an experiment may have its own value. */
    public static final List<Option<?>> VARIABLE = List.of(TIME_LIMIT, IMPROVE, NODE_LIMIT, MEMORY, THREADS);

    static final List<Option<?>> FOR_PUZZLES = List.of(PUZZLE, ALGO);
    static final List<Option<?>> FOR_INPUT = List.of(START, EXAMPLE);
    static final List<Option<?>> FOR_ALL = List.of(
            FORMAT, TIME_LIMIT, IMPROVE, NODE_LIMIT, MEMORY, THREADS, SEED, PLUGINS, QUIET, VERBOSE, VERSION, HELP);

    /** These are read before any plugin is loaded, so no plugin can take their unqualified names. */
    static final List<Option<?>> PRESCANNED = List.of(PUZZLE, ALGO, PLUGINS, QUIET, VERBOSE, VERSION, HELP);

    public static final Option<Long> DISTANCE = Option.count(
            "distance",
            "Generates instances whose optimal solution has exactly this cost; only for puzzles that are solved by"
                    + " moves. Without --time-limit, it tries for a minute on each",
            0,
            Integer.MAX_VALUE);

    private CommonOptions() {}

    public static Option<String> text(String name, String placeholder, String help) {
        return Option.of(name, placeholder, help, text -> text);
    }

    /**
     * An option that names a folder to write in. A URL is refused, since it would become a local folder such as
     * {@code hdfs:}.
     */
    public static Option<String> folder(String name, String help) {
        return Option.of(name, "DIR", help, text -> {
            if (text.isBlank()) {
                throw new InputException("name a folder");
            }
            if (text.matches("(?s)\\s*[A-Za-z][A-Za-z0-9+.-]+:/.*")) {
                throw new InputException(Spelling.quote(text)
                        + " is a URL; give a folder of this machine, which may be on a shared disk");
            }
            return text;
        });
    }

    /** Splits a comma-separated list, and refuses empty or repeated items. A backslash escapes a comma. */
    public static List<String> items(String flag, String list) {
        List<String> items = new ArrayList<>();
        for (String escaped : list.split("(?<!\\\\),", -1)) {
            String item = escaped.replace("\\,", ",");
            if (item.isBlank() || items.contains(item.strip())) {
                throw new InputException(flag + ": " + Spelling.quote(list)
                        + (item.isBlank() ? " has an empty item" : " has " + item.strip() + " twice"));
            }
            items.add(item.strip());
        }
        return items;
    }
}
