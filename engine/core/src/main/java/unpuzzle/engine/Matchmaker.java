package unpuzzle.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.plugin.Algorithm;
import unpuzzle.engine.plugin.Attempt;
import unpuzzle.engine.plugin.Counter;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Views;
import unpuzzle.engine.text.InputException;

/** Decides which algorithms work on a problem: the one that was named, or those that the plugins suggest. */
final class Matchmaker {
    private final Engine engine;
    private final Puzzle puzzle;
    private final Options puzzleOptions;
    private final @Nullable Algorithm named;
    private final Map<String, String> givenOptions;

    /** A batch asks for the same few sets of options a million times. */
    private final Map<List<Object>, Options> parsedOptions = new ConcurrentHashMap<>();

    Matchmaker(
            Engine engine,
            Puzzle puzzle,
            Options puzzleOptions,
            @Nullable Algorithm named,
            Map<String, String> givenOptions) {
        this.engine = engine;
        this.puzzle = puzzle;
        this.puzzleOptions = puzzleOptions;
        this.named = named;
        this.givenOptions = Map.copyOf(givenOptions);
        // Here, so that a bad option is refused before any instance is read.
        Options.parse(named == null ? List.of() : named.options(), givenOptions);
    }

    /** What to try, in order; never empty. */
    List<Pairing> pairings(Problem problem, boolean counting) {
        List<Pairing> pairings = new ArrayList<>();
        if (named != null) {
            Views views = problem.views();
            if (!fits(named, views, counting)) {
                throw misfit(named, views, counting);
            }
            pairings.add(pair(problem, views, named, givenOptions, Long.MAX_VALUE));
            return pairings;
        }
        for (Attempt attempt : problem.plan()) {
            Algorithm algorithm = engine.findAlgorithm(attempt.algorithm());
            Problem variant = attempt.problem().orElse(problem);
            Views views = variant.views();
            if (algorithm != null && fits(algorithm, views, counting)) {
                pairings.add(pair(variant, views, algorithm, attempt.options(), attempt.nodeLimit()));
            }
        }
        return pairings.isEmpty() ? byPreference(problem, counting) : pairings;
    }

    private static boolean fits(Algorithm algorithm, Views views, boolean counting) {
        return Pairing.fits(algorithm, views) && (!counting || algorithm instanceof Counter);
    }

    private Pairing pair(Problem problem, Views views, Algorithm algorithm, Map<String, String> given, long nodeLimit) {
        Map<String, String> suggested = problem.defaults(algorithm.name());
        List<Object> key = List.of(algorithm.name(), given, suggested);
        Options options = parsedOptions.get(key);
        if (options == null) {
            List<Option<?>> declared = new ArrayList<>();
            for (Option<?> option : algorithm.options()) {
                String standard = suggested.get(option.name());
                declared.add(standard == null ? option : option.withDefault(standard));
            }
            options = Options.parse(declared, given);
            if (parsedOptions.size() < 1000) {
                parsedOptions.put(key, options);
            }
        }
        return new Pairing(problem, views, puzzleOptions, algorithm, options, nodeLimit);
    }

    private InputException misfit(Algorithm algorithm, Views views, boolean counting) {
        List<String> missing = algorithm.needs().stream()
                .filter(need -> !views.offers(need))
                .map(Class::getSimpleName)
                .sorted()
                .toList();
        List<String> others =
                fitting(views, counting).stream().map(Algorithm::name).toList();
        String cause = missing.isEmpty()
                ? " does not count solutions. "
                : " does not fit this instance of " + puzzle.name() + ", which offers no "
                        + String.join(" or ", missing) + " view. ";
        return new InputException(algorithm.name()
                + cause
                + (others.isEmpty() ? "No installed algorithm does." : "These do: " + String.join(", ", others)));
    }

    private List<Pairing> byPreference(Problem problem, boolean counting) {
        List<Algorithm> fitting = fitting(problem.views(), counting);
        if (fitting.isEmpty()) {
            throw new InputException("no installed algorithm " + (counting ? "counts the solutions of" : "fits")
                    + " this instance of " + puzzle.name());
        }
        fitting.sort(Comparator.comparingInt(Algorithm::preference).reversed());
        List<Pairing> pairings = new ArrayList<>();
        for (Algorithm algorithm : fitting) {
            if (pairings.isEmpty() || algorithm.preference() > 0) {
                pairings.add(pair(problem, problem.views(), algorithm, Map.of(), Long.MAX_VALUE));
            }
        }
        return pairings;
    }

    private List<Algorithm> fitting(Views views, boolean counting) {
        List<Algorithm> fitting = new ArrayList<>(engine.algorithms());
        fitting.removeIf(algorithm -> !fits(algorithm, views, counting));
        return fitting;
    }
}
