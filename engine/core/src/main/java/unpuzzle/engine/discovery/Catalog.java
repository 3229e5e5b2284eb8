package unpuzzle.engine.discovery;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.heuristic.PuzzleWithHeuristics;
import unpuzzle.engine.isolation.PluginFault;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.plugin.Algorithm;
import unpuzzle.engine.plugin.Heuristic;
import unpuzzle.engine.plugin.Plugin;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.table.Abstraction;
import unpuzzle.engine.text.Spelling;

/** The plugins that were accepted, where each came from, and what was wrong with the others. */
public final class Catalog {
    /** Stands for the automatic choice of an algorithm, so no plugin may have this name. */
    public static final String AUTO = "auto";

    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_.-]*");

    private final Map<String, Puzzle> puzzles = new TreeMap<>();
    private final Map<String, Algorithm> algorithms = new TreeMap<>();
    private final List<Heuristic> heuristics = new ArrayList<>();
    private final IdentityHashMap<Plugin, String> origins = new IdentityHashMap<>();
    private final Map<String, Set<String>> problems = new LinkedHashMap<>();
    private final CodeDigests digests = new CodeDigests();

    /** Accepts a plugin, or notes why not. The first to take a name keeps it. */
    public void add(Plugin plugin, String origin) {
        try {
            String name = checkedName(plugin);
            if (plugin instanceof Puzzle puzzle) {
                requireNonNull(puzzle.examples(), "examples() returned null");
                requireNonNull(puzzle.syntax(), "syntax() returned null");
                register(puzzles, "puzzle", name, puzzle, origin);
            }
            if (plugin instanceof Heuristic heuristic) {
                requireNonNull(heuristic.puzzle(), "puzzle() returned null");
                heuristics.add(heuristic);
                origins.put(heuristic, origin);
            }
            if (plugin instanceof Algorithm algorithm) {
                requireNonNull(algorithm.needs(), "needs() returned null");
                register(algorithms, "algorithm", name, algorithm, origin);
            }
        } catch (Throwable thrown) {
            warn(origin, "skipped " + plugin.getClass().getName() + ": " + PluginFault.describe(thrown));
        }
    }

    /** Adds each heuristic plugin to its puzzle. Call this last, since either of the two may be loaded first. */
    public void attachHeuristics() {
        Map<String, List<Heuristic>> byPuzzle = new TreeMap<>();
        for (Heuristic heuristic : List.copyOf(heuristics)) {
            Puzzle puzzle = puzzles.get(heuristic.puzzle());
            List<Heuristic> accepted = byPuzzle.getOrDefault(heuristic.puzzle(), List.of());
            String whyRejected = puzzle == null
                    ? "there is no puzzle " + Spelling.quote(heuristic.puzzle())
                    : nameClash(heuristic, puzzle, accepted);
            if (whyRejected == null) {
                byPuzzle.computeIfAbsent(heuristic.puzzle(), name -> new ArrayList<>())
                        .add(heuristic);
            } else {
                heuristics.remove(heuristic);
                warn(origin(heuristic), "skipped the heuristic '" + heuristic.name() + "': " + whyRejected);
            }
        }
        for (Map.Entry<String, List<Heuristic>> entry : byPuzzle.entrySet()) {
            Puzzle puzzle = requireNonNull(puzzles.get(entry.getKey()));
            Puzzle decorated = PuzzleWithHeuristics.of(puzzle, entry.getValue());
            puzzles.put(entry.getKey(), decorated);
            origins.put(decorated, origin(puzzle));
        }
    }

    private static @Nullable String nameClash(Heuristic heuristic, Puzzle puzzle, List<Heuristic> accepted) {
        Puzzle soFar = PuzzleWithHeuristics.of(puzzle, accepted);
        if (PuzzleWithHeuristics.heuristicNames(soFar).stream().anyMatch(heuristic.name()::equalsIgnoreCase)) {
            return "the name is taken";
        }
        for (Option<?> option : heuristic.options()) {
            if (soFar.options().stream().anyMatch(other -> other.name().equals(option.name()))) {
                return puzzle.name() + " already has an option --" + option.name();
            }
        }
        return null;
    }

    public List<Heuristic> heuristics() {
        return heuristics;
    }

    /** Calls every method that lists and help texts need, so that a faulty plugin cannot break them later. */
    private String checkedName(Plugin plugin) {
        String name = requireNonNull(plugin.name(), "name() returned null");
        if (!NAME.matcher(name).matches() || name.equals(AUTO)) {
            throw new IllegalArgumentException(Spelling.quote(name) + " cannot be a plugin's name");
        }
        requireNonNull(plugin.summary(), "summary() returned null");
        requireNonNull(plugin.description(), "description() returned null");
        Set<String> optionNames = new HashSet<>();
        for (Option<?> option : requireNonNull(plugin.options(), "options() returned null")) {
            if (!optionNames.add(option.name())) {
                throw new IllegalArgumentException("it declares --" + option.name() + " twice");
            }
        }
        return name;
    }

    private <P extends Plugin> void register(Map<String, P> byName, String kind, String name, P plugin, String origin) {
        P holder = byName.putIfAbsent(name, plugin);
        if (holder == null) {
            origins.put(plugin, origin);
        } else {
            warn(origin, "skipped the " + kind + " '" + name + "': the name is taken by " + origin(holder));
        }
    }

    void warnSkipped(String origin, Throwable cause) {
        warn(origin, "skipped: " + PluginFault.describe(cause));
    }

    void warn(String origin, String problem) {
        problems.computeIfAbsent(origin, unused -> new LinkedHashSet<>()).add(problem);
    }

    /** One line for each jar or folder that had problems, naming at most three of them. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        for (Map.Entry<String, Set<String>> entry : problems.entrySet()) {
            List<String> all = List.copyOf(entry.getValue());
            String more = all.size() > 3 ? "; and " + (all.size() - 3) + " more" : "";
            warnings.add(entry.getKey() + ": " + String.join("; ", all.subList(0, Math.min(3, all.size()))) + more);
        }
        return warnings;
    }

    public Map<String, Puzzle> puzzles() {
        return puzzles;
    }

    public Map<String, Algorithm> algorithms() {
        return algorithms;
    }

    CodeDigests digests() {
        return digests;
    }

    /** The class loader that was made for a third-party plugin's jars, or null for any other plugin. */
    public @Nullable ClassLoader loaderOf(Plugin plugin) {
        return digests.loaderOf(classOf(plugin));
    }

    /** The digest of the third-party code that a table's distances depend on: the puzzle's and the abstraction's. */
    public long digestOf(Puzzle puzzle, Abstraction abstraction) {
        return 31 * digests.digestOf(classOf(puzzle)) + digests.digestOf(abstraction.getClass());
    }

    /** The digest of a plugin's third-party code. */
    public long digestOf(Plugin plugin) {
        return digests.digestOf(classOf(plugin));
    }

    /** The plugin's name and the file name of its jar, for error messages. */
    public String identify(Plugin plugin) {
        String origin = origin(plugin);
        return "'" + plugin.name() + "' (" + origin.substring(origin.lastIndexOf(File.separatorChar) + 1) + ")";
    }

    /** The class that implements a plugin, looking through the decorator that adds heuristics to a puzzle. */
    private static Class<?> classOf(Plugin plugin) {
        return (plugin instanceof PuzzleWithHeuristics decorated ? decorated.original() : plugin).getClass();
    }

    public String origin(Plugin plugin) {
        return origins.getOrDefault(plugin, "unknown");
    }
}
