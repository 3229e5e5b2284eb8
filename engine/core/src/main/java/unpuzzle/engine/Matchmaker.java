package unpuzzle.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.plugin.Algorithm;
import unpuzzle.engine.plugin.Attempt;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Views;
import unpuzzle.engine.text.InputException;

/** Decides which algorithms work on a problem: the one that was named, or those that the plugins suggest. */
final class Matchmaker {
    private final Engine engine;
    private final Puzzle puzzle;
    private final Options puzzleOptions;

    Matchmaker(Engine engine, Puzzle puzzle, Options puzzleOptions) {
        this.engine = engine;
        this.puzzle = puzzle;
        this.puzzleOptions = puzzleOptions;
    }

    Pairing named(Problem problem, Algorithm algorithm, Options options) {
        Views views = problem.views();
        if (Pairing.fits(algorithm, views)) {
            return new Pairing(problem, views, puzzleOptions, algorithm, options, Long.MAX_VALUE);
        }
        List<String> missing = algorithm.needs().stream()
                .filter(need -> !views.offers(need))
                .map(Class::getSimpleName)
                .sorted()
                .toList();
        List<String> others = fitting(views).stream().map(Algorithm::name).toList();
        throw new InputException(algorithm.name() + " does not fit this instance of " + puzzle.name()
                + ", which offers no "
                + String.join(" or ", missing) + " view. "
                + (others.isEmpty() ? "No installed algorithm fits it." : "These do: " + String.join(", ", others)));
    }

    /** What {@code auto} tries, in order; never empty. */
    List<Pairing> automatic(Problem problem) {
        List<Pairing> pairings = new ArrayList<>();
        for (Attempt attempt : problem.plan()) {
            Algorithm algorithm = engine.findAlgorithm(attempt.algorithm());
            Problem variant = attempt.problem().orElse(problem);
            Views views = variant.views();
            if (algorithm != null && Pairing.fits(algorithm, views)) {
                Options options = Options.parse(algorithm.options(), attempt.options());
                pairings.add(new Pairing(variant, views, puzzleOptions, algorithm, options, attempt.nodeLimit()));
            }
        }
        return pairings.isEmpty() ? byPreference(problem) : pairings;
    }

    private List<Pairing> byPreference(Problem problem) {
        List<Algorithm> fitting = fitting(problem.views());
        if (fitting.isEmpty()) {
            throw new InputException("no installed algorithm fits this instance of " + puzzle.name());
        }
        fitting.sort(Comparator.comparingInt(Algorithm::preference).reversed());
        List<Pairing> pairings = new ArrayList<>();
        for (Algorithm algorithm : fitting) {
            if (pairings.isEmpty() || algorithm.preference() > 0) {
                pairings.add(named(problem, algorithm, Options.parse(algorithm.options(), Map.of())));
            }
        }
        return pairings;
    }

    private List<Algorithm> fitting(Views views) {
        List<Algorithm> fitting = new ArrayList<>(engine.algorithms());
        fitting.removeIf(algorithm -> !Pairing.fits(algorithm, views));
        return fitting;
    }
}
