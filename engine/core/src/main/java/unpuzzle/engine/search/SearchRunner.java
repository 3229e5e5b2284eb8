package unpuzzle.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.discovery.Catalog;
import unpuzzle.engine.limits.LimitReached;
import unpuzzle.engine.limits.Meter;
import unpuzzle.engine.limits.SharedResources;
import unpuzzle.engine.limits.TimeAllowance;
import unpuzzle.engine.matching.AlgorithmSelector;
import unpuzzle.engine.matching.Job;
import unpuzzle.engine.matching.Pairing;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Counter;
import unpuzzle.engine.plugin.Enumerator;
import unpuzzle.engine.plugin.Explorer;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.records.CountRecorder;
import unpuzzle.engine.records.ExplorationRecorder;
import unpuzzle.engine.subtree.LongSearchSetup;
import unpuzzle.engine.text.InputException;

/**
 * Runs a solver's jobs: solving, counting, exploring and sampling. Each job gets a {@link Meter}, and calls its
 * algorithms through a {@link Search}.
 */
public record SearchRunner(
        Catalog catalog,
        Puzzle puzzle,
        AlgorithmSelector selector,
        SharedResources resources,
        SearchListener listener) {
    /** The outcome of a job that ran to its end but has no single solution to show, such as counting. */
    static final Outcome DONE = Outcome.solved(List.of(), false);

    /** The whole time limit, for the first search of an instance. */
    public TimeAllowance fullTime() {
        return new TimeAllowance(resources.limits().time(), 0);
    }

    public SearchReport solve(Problem problem, long seed, TimeAllowance time) {
        return solve(problem, seed, time, null);
    }

    SearchReport solve(Problem problem, long seed, TimeAllowance time, @Nullable LongSearchSetup setup) {
        // The incumbent outlives a search that is run again for lack of memory, which may not get as far again.
        Incumbent incumbent = new Incumbent();
        return resources.runShared(
                time,
                meter -> new Search(this, meter, incumbent, seed)
                        .with(setup)
                        .solve(selector.candidates(problem, Job.SOLVE)));
    }

    /** With a slack, this counts the solutions up to that far above the optimum. */
    public SearchReport.Counted count(
            Problem problem, long seed, OptionalLong slack, long maximum, @Nullable Consumer<List<String>> each) {
        return count(problem, seed, slack, maximum, each, null);
    }

    SearchReport.Counted count(
            Problem problem,
            long seed,
            OptionalLong slack,
            long maximum,
            @Nullable Consumer<List<String>> each,
            @Nullable LongSearchSetup setup) {
        Function<Meter, SearchReport.Counted> count = meter -> {
            Pairing pairing = selector.first(problem, slack.isPresent() ? Job.ENUMERATE : Job.COUNT);
            Search search = new Search(this, meter, new Incumbent(), seed).with(setup);
            SearchContext run = search.begin(pairing, Long.MAX_VALUE);
            AnswerVerifier verifier = search.verifier(pairing);
            Consumer<List<String>> list = each == null ? null : steps -> SearchListener.deliver(each, steps);
            CountRecorder tally = new CountRecorder(meter, maximum, verifier, list);
            Outcome outcome = search.attempt(pairing, search.unlessUnsolvable(pairing, () -> {
                if (slack.isPresent()) {
                    ((Enumerator) pairing.algorithm()).enumerate(run, slack.getAsLong(), tally::foundPath);
                } else {
                    ((Counter) pairing.algorithm()).count(run, tally);
                }
                return tally.total().signum() == 0 ? Outcome.unsolvable("a full search found none") : DONE;
            }));
            return new SearchReport.Counted(search.report(outcome), tally.total(), tally.reachedMaximum());
        };
        // A search that lists solutions runs alone from the start, because running it again would list them twice.
        return each == null ? resources.runShared(fullTime(), count) : resources.runAlone(fullTime(), count);
    }

    public SearchReport.Explored explore(Problem problem, int farthest) {
        return resources.runShared(fullTime(), meter -> {
            Pairing pairing = selector.first(problem, Job.EXPLORE);
            Search search = new Search(this, meter, new Incumbent(), 0);
            SearchContext run = search.begin(pairing, Long.MAX_VALUE);
            ExplorationRecorder census = new ExplorationRecorder(pairing.problem(), farthest);
            Outcome outcome = search.attempt(pairing, () -> {
                ((Explorer) pairing.algorithm()).explore(run, census);
                return DONE;
            });
            return new SearchReport.Explored(search.report(outcome), census);
        });
    }

    /** Returns a way to draw from the states that a problem reaches, unless they are too many to list. */
    public Optional<Function<RandomGenerator, List<String>>> sample(Problem base, OptionalLong distance) {
        if (!selector.canDo(base, Job.EXPLORE)) {
            return Optional.empty();
        }
        return resources.runShared(fullTime(), meter -> {
            Pairing pairing = selector.first(base, Job.EXPLORE);
            Search search = new Search(this, meter, new Incumbent(), 0);
            SearchContext run = search.begin(pairing, Long.MAX_VALUE);
            List<Function<RandomGenerator, List<String>>> found = new ArrayList<>();
            Outcome outcome = search.attempt(pairing, search.unlessUnsolvable(pairing, () -> {
                ((Explorer) pairing.algorithm()).sample(run, distance).ifPresent(found::add);
                return DONE;
            }));
            return switch (outcome.status()) {
                case SOLVED -> found.stream().findFirst();
                case UNSOLVABLE ->
                    throw new InputException("the instance to start from is unsolvable: " + outcome.reason());
                case GAVE_UP -> throw new LimitReached(outcome.reason());
            };
        });
    }

    /** Does work that is not a search, within the same limits. At a limit it throws {@link LimitReached}. */
    public <T> T withBudget(String name, Function<Budget, T> work) {
        return resources.runShared(fullTime(), meter -> {
            meter.beginAttempt(Long.MAX_VALUE, () -> listener.onProgress(name, meter, Long.MAX_VALUE));
            try {
                return work.apply(meter);
            } catch (Throwable thrown) {
                // The work may have wrapped the error that a limit threw.
                if (meter.limitReached().isPresent()) {
                    throw new LimitReached(meter.limitReached().get());
                }
                throw thrown;
            } finally {
                meter.endAttempt();
            }
        });
    }
}
