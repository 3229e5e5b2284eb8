package unpuzzle.engine.matching;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.discovery.Catalog;
import unpuzzle.engine.isolation.ContextLoader;
import unpuzzle.engine.isolation.PluginFault;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.placement.Filling;
import unpuzzle.engine.plugin.Algorithm;
import unpuzzle.engine.plugin.Attempt;
import unpuzzle.engine.plugin.Example;
import unpuzzle.engine.plugin.Improver;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Views;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;

/**
 * Selects the algorithms for a problem: the one that the user named or, for {@code auto}, those of the problem's plan,
 * or else all that fit, in order of preference.
 */
public final class AlgorithmSelector {
    private static final Options NO_OPTIONS = Options.parse(List.of(), Map.of());
    private static final int MAX_CACHED_OPTIONS = 1000;
    private static final long NODES_BEFORE_AN_ANSWER = 16_000_000;
    private static final long NODES_FOR_AN_ANSWER = 4_000_000;

    private final Catalog catalog;
    private final Puzzle puzzle;
    private final Options puzzleOptions;
    private final @Nullable Algorithm named;
    private final Map<String, String> givenOptions;

    /** A cache, because a large batch would otherwise parse the same few sets of options a million times. */
    private final Map<List<Object>, Options> parsedOptions = new ConcurrentHashMap<>();

    public AlgorithmSelector(
            Catalog catalog,
            Puzzle puzzle,
            Options puzzleOptions,
            @Nullable Algorithm named,
            Map<String, String> givenOptions) {
        this.catalog = catalog;
        this.puzzle = puzzle;
        this.puzzleOptions = puzzleOptions;
        this.named = named;
        this.givenOptions = Map.copyOf(givenOptions);
        // The options are parsed now so that a bad one is refused before any instance is read.
        Options.parse(named == null ? List.of() : named.options(), givenOptions);
    }

    /** The pairings to try for one problem, in order. Each is made only when it is needed. */
    public final class Candidates {
        private final Problem problem;
        private final Job job;
        private List<Attempt> plan = List.of();
        private int tried;
        private boolean isForProof;
        private @Nullable Algorithm lastImprover = named;

        private Candidates(Problem problem, Job job) {
            this.problem = problem;
            this.job = job;
        }

        public Pairing first() {
            if (named != null) {
                Views views = problem.views();
                if (!fits(named, views, job)) {
                    throw doesNotFit(named, views, job);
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

        public @Nullable Pairing next() {
            return next(attempt -> true);
        }

        /**
         * The next pairing to try when there is a solution already.
         *
         * @param hasTime whether the user has given time to improve it. If so, the preferred improver comes last,
         *     unless it was the last improver to run
         */
        public @Nullable Pairing nextToImprove(boolean hasTime) {
            Pairing next = next(attempt ->
                    attempt.isForProof() || catalog.algorithms().get(attempt.algorithm()) instanceof Improver);
            if (next != null || !hasTime) {
                return next;
            }
            plan = preferredImprover(fitting(problem.views(), job))
                    .filter(improver -> !improver.equals(lastImprover))
                    .map(improver -> List.of(Attempt.of(improver.name())))
                    .orElse(List.of());
            tried = 0;
            return next();
        }

        /** Whether the latest pairing is an attempt {@linkplain Attempt#forProof for a proof}. */
        public boolean isForProof() {
            return isForProof;
        }

        private @Nullable Pairing next(Predicate<Attempt> isWanted) {
            while (tried < plan.size()) {
                Attempt attempt = plan.get(tried++);
                Pairing pairing = isWanted.test(attempt) ? pairing(problem, attempt, job) : null;
                if (pairing != null) {
                    lastImprover = pairing.algorithm() instanceof Improver ? pairing.algorithm() : lastImprover;
                    isForProof = attempt.isForProof();
                    return pairing;
                }
            }
            return null;
        }
    }

    /** The pairing for an attempt to solve, or null if its algorithm is not installed or does not fit. */
    public @Nullable Pairing pairing(Problem problem, Attempt attempt) {
        return pairing(problem, attempt, Job.SOLVE);
    }

    private @Nullable Pairing pairing(Problem problem, Attempt attempt, Job job) {
        Algorithm algorithm = catalog.algorithms().get(attempt.algorithm());
        Problem variant = attempt.problem().orElse(problem);
        Views views = variant.views();
        // Options such as a weight tune an attempt to find any one solution, so it cannot count or explore.
        boolean suits = job == Job.SOLVE || attempt.options().isEmpty();
        return algorithm != null && suits && fits(algorithm, views, job)
                ? pair(variant, views, algorithm, attempt.options(), attempt.nodeLimit())
                : null;
    }

    public Candidates candidates(Problem problem, Job job) {
        return new Candidates(problem, job);
    }

    /** The one pairing to use for a job that makes no further attempts. */
    public Pairing first(Problem problem, Job job) {
        return candidates(problem, job).first();
    }

    /** The algorithms that fit at least one of a puzzle's examples. */
    public static List<Algorithm> fittingExamples(Catalog catalog, Puzzle puzzle) {
        List<Views> offered = new ArrayList<>();
        try {
            Options defaults = Options.parse(puzzle.options(), Map.of());
            for (Example example : puzzle.examples()) {
                offered.add(ContextLoader.with(
                        catalog.loaderOf(puzzle),
                        () -> puzzle.read(Input.of(example.text(), puzzle.syntax()), defaults)
                                .views()));
            }
        } catch (Throwable thrown) {
            throw PluginFault.thrownBy("an example of puzzle " + catalog.identify(puzzle), thrown);
        }
        return catalog.algorithms().values().stream()
                .filter(algorithm -> offered.stream().anyMatch(views -> fits(algorithm, views, Job.SOLVE)))
                .toList();
    }

    public boolean isAuto() {
        return named == null;
    }

    public boolean canDo(Problem problem, Job job) {
        return named != null
                ? fits(named, problem.views(), job)
                : !fitting(problem.views(), job).isEmpty();
    }

    private static boolean fits(Algorithm algorithm, Views views, Job job) {
        for (Class<?> need : algorithm.needs()) {
            if (!views.offers(need)) {
                return false;
            }
        }
        return job.requiredType.isInstance(algorithm);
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
                String suggestedDefault = suggested.get(option.name());
                declared.add(suggestedDefault == null ? option : option.withDefault(suggestedDefault));
            }
            options = Options.parse(declared, given);
            if (parsedOptions.size() < MAX_CACHED_OPTIONS) {
                parsedOptions.put(key, options);
            }
        }
        return new Pairing(problem, views, puzzleOptions, algorithm, options, nodeLimit);
    }

    private InputException doesNotFit(Algorithm algorithm, Views views, Job job) {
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
        // If the algorithm fits other instances of this puzzle, its summary tells the user which ones.
        String summary = !missing.isEmpty() && fittingExamples(catalog, puzzle).contains(algorithm)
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
            throw new InputException(puzzle.name() + " is solved by a finished board, so it has no steps to explore;"
                    + " the command 'count' counts its solutions");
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
        Optional<Algorithm> improver = job == Job.SOLVE ? preferredImprover(fitting) : Optional.empty();
        if (improver.isEmpty() || fitting.get(0) instanceof Improver) {
            return plan;
        }
        // A search that turns out to be long gets an answer first, so that a limit or Ctrl-C has one to show.
        List<Attempt> withAnswerFirst = new ArrayList<>(List.of(
                plan.get(0).within(NODES_BEFORE_AN_ANSWER),
                Attempt.of(improver.get().name()).within(NODES_FOR_AN_ANSWER)));
        plan.stream()
                .filter(attempt -> !(catalog.algorithms().get(attempt.algorithm()) instanceof Improver))
                .forEach(attempt -> withAnswerFirst.add(attempt.forProof()));
        return withAnswerFirst;
    }

    private static Optional<Algorithm> preferredImprover(List<Algorithm> fitting) {
        return fitting.stream().filter(Improver.class::isInstance).max(Comparator.comparingInt(Algorithm::preference));
    }

    /** The installed algorithms that can do a job with these views. */
    public List<Algorithm> fitting(Views views, Job job) {
        List<Algorithm> fitting = new ArrayList<>(catalog.algorithms().values());
        fitting.removeIf(algorithm -> !fits(algorithm, views, job));
        return fitting;
    }
}
