package unpuzzle.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.placement.Filling;
import unpuzzle.engine.plugin.Algorithm;
import unpuzzle.engine.plugin.Attempt;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Views;
import unpuzzle.engine.text.InputException;

/** Decides which algorithms work on a problem: the one that was named, or those that the plugins suggest. */
final class Matchmaker {
    private static final Options NO_OPTIONS = Options.parse(List.of(), Map.of());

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

    /** What to try for one problem, in order. Each is made only when it is needed. */
    final class Candidates {
        private final Problem problem;
        private final Job job;
        private List<Attempt> plan = List.of();
        private int tried;

        private Candidates(Problem problem, Job job) {
            this.problem = problem;
            this.job = job;
        }

        Pairing first() {
            if (named != null) {
                Views views = problem.views();
                if (!fits(named, views, job)) {
                    throw misfit(named, views, job);
                }
                return pair(problem, views, named, givenOptions, Long.MAX_VALUE);
            }
            plan = problem.plan();
            Pairing first = next();
            if (first == null) {
                plan = byPreference(problem, job);
                tried = 0;
                first = requireNonNull(next());
            }
            return first;
        }

        @Nullable
        Pairing next() {
            while (tried < plan.size()) {
                Attempt attempt = plan.get(tried++);
                Algorithm algorithm = engine.findAlgorithm(attempt.algorithm());
                Problem variant = attempt.problem().orElse(problem);
                Views views = variant.views();
                // An attempt with options is tuned to find some solution, as with a weight.
                boolean suits = job == Job.SOLVE || attempt.options().isEmpty();
                if (algorithm != null && suits && fits(algorithm, views, job)) {
                    return pair(variant, views, algorithm, attempt.options(), attempt.nodeLimit());
                }
            }
            return null;
        }
    }

    Candidates candidates(Problem problem, Job job) {
        return new Candidates(problem, job);
    }

    boolean canDo(Problem problem, Job job) {
        return named != null
                ? fits(named, problem.views(), job)
                : !fitting(problem.views(), job).isEmpty();
    }

    private static boolean fits(Algorithm algorithm, Views views, Job job) {
        return Pairing.fits(algorithm, views) && job.ability.isInstance(algorithm);
    }

    private Pairing pair(Problem problem, Views views, Algorithm algorithm, Map<String, String> given, long nodeLimit) {
        if (algorithm.options().isEmpty() && given.isEmpty()) {
            return new Pairing(problem, views, puzzleOptions, algorithm, NO_OPTIONS, nodeLimit);
        }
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

    private InputException misfit(Algorithm algorithm, Views views, Job job) {
        List<String> missing = algorithm.needs().stream()
                .filter(need -> !views.offers(need))
                .map(Class::getSimpleName)
                .sorted()
                .toList();
        List<String> others = fitting(views, job).stream().map(Algorithm::name).toList();
        String cause = missing.isEmpty()
                ? " does not " + job.verb + ". "
                : " does not fit this instance of " + puzzle.name() + ", which offers no "
                        + String.join(" or ", missing) + " view. ";
        // One that fits other instances of the puzzle says best itself which.
        String summary = !missing.isEmpty() && engine.algorithmsFor(puzzle).contains(algorithm)
                ? " (" + algorithm.summary() + ")"
                : "";
        return new InputException(algorithm.name()
                + summary
                + cause
                + (others.isEmpty() ? "No installed algorithm does." : "These do: " + String.join(", ", others)));
    }

    private List<Attempt> byPreference(Problem problem, Job job) {
        List<Algorithm> fitting = fitting(problem.views(), job);
        if (fitting.isEmpty() && job == Job.EXPLORE && problem.replay() instanceof Filling) {
            throw new InputException(puzzle.name()
                    + " is solved by a finished board, so it has no steps to explore; count counts its solutions");
        }
        if (fitting.isEmpty()) {
            throw new InputException(
                    "no installed algorithm " + job.transitiveVerb + " this instance of " + puzzle.name());
        }
        fitting.sort(Comparator.comparingInt(Algorithm::preference).reversed());
        List<Attempt> plan = new ArrayList<>();
        for (Algorithm algorithm : fitting) {
            if (plan.isEmpty() || algorithm.preference() > 0) {
                plan.add(Attempt.of(algorithm.name()));
            }
        }
        return plan;
    }

    private List<Algorithm> fitting(Views views, Job job) {
        List<Algorithm> fitting = new ArrayList<>(engine.algorithms());
        fitting.removeIf(algorithm -> !fits(algorithm, views, job));
        return fitting;
    }
}
