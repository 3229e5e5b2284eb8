package unpuzzle.engine.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.Status;
import unpuzzle.engine.isolation.ContextLoader;
import unpuzzle.engine.isolation.PluginFault;
import unpuzzle.engine.limits.Meter;
import unpuzzle.engine.limits.Statistics;
import unpuzzle.engine.limits.TableDamaged;
import unpuzzle.engine.matching.AlgorithmSelector;
import unpuzzle.engine.matching.Pairing;
import unpuzzle.engine.placement.Filling;
import unpuzzle.engine.plugin.Attempt;
import unpuzzle.engine.plugin.Improver;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.records.TraceRecorder;
import unpuzzle.engine.records.WalkRecorder;
import unpuzzle.engine.subtree.LongSearchSetup;
import unpuzzle.engine.subtree.TaskFailure;
import unpuzzle.engine.text.InputException;

/** The attempts on one instance. They share a {@link Meter} and an {@link Incumbent}. */
final class Search {
    final Meter meter;
    final Incumbent incumbent;
    final long seed;
    final @Nullable ClassLoader puzzleLoader;

    private final SearchRunner runner;

    /** Why attempts gave up, for the result. */
    private final List<String> abandoned = new ArrayList<>();

    /** The attempt that is running, without its views. It gets the credit for what the algorithms that it runs find. */
    private @Nullable Pairing current;

    /** Only the first attempt gets it, since a checkpoint holds the tasks of one tree. */
    private @Nullable LongSearchSetup setup;

    Search(SearchRunner runner, Meter meter, Incumbent incumbent, long seed) {
        this.runner = runner;
        this.meter = meter;
        this.incumbent = incumbent;
        this.seed = seed;
        puzzleLoader = runner.catalog().loaderOf(runner.puzzle());
    }

    /** Makes this a long search, unless the setup is null. */
    Search with(@Nullable LongSearchSetup longSearch) {
        setup = longSearch;
        return this;
    }

    /**
     * Tries the candidates in order until one has an answer, and then those that may improve or prove it. A proof, or a
     * limit on the whole instance, ends that.
     */
    SearchReport solve(AlgorithmSelector.Candidates candidates) {
        int earlierOffers = incumbent.offers();
        Pairing pairing = candidates.first();
        while (true) {
            SearchContext run = begin(pairing, pairing.nodeLimit());
            Outcome outcome = record(pairing, attempt(pairing, solving(pairing, run)));
            boolean hasAnswer = incumbent.offers() > earlierOffers;
            boolean isOver = meter.mustStop()
                    || incumbent.isOptimal()
                    || outcome.status() == Status.UNSOLVABLE
                    || outcome.state().isPresent();
            boolean failedToProve = candidates.isForProof() && !incumbent.isOptimal();
            Pairing next = isOver
                    ? null
                    : hasAnswer ? candidates.nextToImprove(meter.attempt().hasTimeToImprove()) : candidates.next();

            if (outcome.status() == Status.GAVE_UP && (hasAnswer ? failedToProve : next != null)) {
                abandoned.add(pairing.algorithm().name() + " gave up: " + outcome.reason());
            }
            if (next == null) {
                return finish(pairing, run, outcome);
            }
            pairing = next;
        }
    }

    private SearchReport finish(Pairing pairing, SearchContext run, Outcome outcome) {
        Incumbent.Solution best = incumbent.best();
        if (best != null) {
            if (runner.listener().isTracing()) {
                runner.listener().onAccept(best.end(), best.cost(), 0);
            }
            return report(best, null);
        }
        AnswerVerifier verifier = verifier(pairing);
        WalkRecorder walk = run.startedWalk();
        int[] state = outcome.state().orElse(walk == null ? null : walk.best());
        Replay position = state == null ? pairing.problem().replay() : verifier.fill(state);
        if (outcome.status() == Status.UNSOLVABLE && position.isSolved()) {
            throw verifier.wrongAnswer("it calls a solved position unsolvable");
        }
        boolean solved = outcome.status() == Status.SOLVED;
        if (solved) {
            verifier.requireSolved(position);
        }
        if (solved && walk == null && runner.listener().isTracing()) {
            runner.listener().onAccept(position, 0, 0);
        }
        return report(
                new Incumbent.Solution(requireNonNull(current), outcome, position, 0),
                walk == null ? null : walk.summary(solved ? 0 : ((Filling) position).penalty()));
    }

    /** The report of a job that has no single solution to show. */
    SearchReport report(Outcome outcome) {
        Pairing pairing = requireNonNull(current);
        return report(new Incumbent.Solution(pairing, outcome, pairing.problem().replay(), 0), null);
    }

    @SuppressWarnings("ReferenceEquality") // Two attempts may be equal.
    private SearchReport report(Incumbent.Solution shown, WalkRecorder.@Nullable Summary walk) {
        Statistics statistics = meter.statistics();
        return new SearchReport(
                shown.finder(),
                shown.outcome(),
                shown.end(),
                shown.cost(),
                incumbent.lowerBound(),
                incumbent.improvements(),
                shown.finder() == current ? statistics : statistics.withoutRounds(),
                seed,
                List.copyOf(abandoned),
                walk);
    }

    SearchContext begin(Pairing pairing, long nodeLimit) {
        current = pairing.withoutViews();
        meter.timer().setSuspects(() -> verifier(pairing).suspects());
        meter.beginAttempt(
                nodeLimit,
                () -> runner.listener().onProgress(pairing.algorithm().name(), meter, incumbent.cost()));
        if (nodeLimit == Long.MAX_VALUE || pairing.algorithm() instanceof Improver) {
            meter.attempt().useTimeToImprove();
        }
        if (incumbent.best() != null) {
            meter.attempt().noteFirstSolution(incumbent.improvements().get(0).seconds());
        }
        return context(pairing);
    }

    private SearchContext context(Pairing pairing) {
        incumbent.beginAttempt();
        SearchContext run =
                new SearchContext(this, pairing, new TraceRecorder(pairing.problem(), runner.listener()), setup);
        setup = null;
        return run;
    }

    /** Runs an attempt that an algorithm asks for. A limit that also applies to that algorithm is thrown on to it. */
    Outcome runInside(Pairing outer, Attempt attempt) {
        Pairing pairing = runner.selector().pairing(outer.problem(), attempt);
        if (pairing == null) {
            return Outcome.gaveUp(attempt.algorithm() + " is not installed, or does not fit this instance");
        }
        Meter.Outer saved = meter.beginInnerAttempt(pairing.nodeLimit());
        Outcome outcome = record(pairing, call(pairing, solving(pairing, context(pairing))));
        meter.endInnerAttempt(saved);
        return outcome;
    }

    private Supplier<Outcome> solving(Pairing pairing, SearchContext run) {
        return unlessUnsolvable(pairing, () -> pairing.algorithm().solve(run));
    }

    /** If the outcome is a path, this verifies it and offers it to the incumbent. */
    Outcome record(Pairing pairing, Outcome outcome) {
        if (outcome.status() != Status.SOLVED || outcome.state().isPresent()) {
            return outcome;
        }
        Incumbent.Solution solution = ContextLoader.with(puzzleLoader, () -> verify(pairing, outcome));
        // The lock keeps the listener's calls in order when several threads find solutions.
        synchronized (incumbent) {
            if (incumbent.offer(solution, meter)) {
                meter.attempt().noteFirstSolution(meter.spentNanos() / 1e9);
                if (runner.listener().wantsImprovements()) {
                    runner.listener().onImprovement(report(requireNonNull(incumbent.best()), null));
                }
            }
        }
        return outcome;
    }

    private Incumbent.Solution verify(Pairing pairing, Outcome outcome) {
        Incumbent.Solution known = incumbent.best();
        if (known != null && known.outcome().steps().equals(outcome.steps())) {
            return new Incumbent.Solution(requireNonNull(current), outcome, known.end(), known.cost());
        }
        AnswerVerifier verifier = verifier(pairing);
        Replay position = pairing.problem().replay();
        long cost = verifier.play(position, outcome.steps());
        return new Incumbent.Solution(requireNonNull(current), outcome, verifier.requireSolved(position), cost);
    }

    Supplier<Outcome> unlessUnsolvable(Pairing pairing, Supplier<Outcome> search) {
        return () -> {
            Optional<String> reason = ContextLoader.with(puzzleLoader, pairing.problem()::whyUnsolvable);
            return reason.isPresent() ? Outcome.unsolvable(reason.get()) : search.get();
        };
    }

    /** Runs the attempt that has been begun, and ends it. */
    Outcome attempt(Pairing pairing, Supplier<Outcome> search) {
        try {
            return call(pairing, search);
        } finally {
            meter.endAttempt();
        }
    }

    /** Calls the algorithm. A limit becomes "gave up", and an unexpected exception a {@link PluginFault}. */
    private Outcome call(Pairing pairing, Supplier<Outcome> search) {
        try {
            Outcome outcome = requireNonNull(
                    ContextLoader.with(runner.catalog().loaderOf(pairing.algorithm()), search),
                    "solve() returned null");
            // An algorithm that caught the error of a limit has searched only in part, so its claim proves nothing.
            return meter.limitReached().map(Outcome::gaveUp).orElse(outcome);
        } catch (OutOfMemoryError full) {
            return Outcome.gaveUp(meter.heapExhausted());
        } catch (InputException | PluginFault | SearchListener.Failure | TaskFailure | TableDamaged explained) {
            throw explained;
        } catch (Throwable thrown) {
            return meter.limitReached()
                    .map(Outcome::gaveUp)
                    .orElseThrow(() -> PluginFault.thrownBy(verifier(pairing).suspects(), thrown));
        }
    }

    AnswerVerifier verifier(Pairing pairing) {
        return new AnswerVerifier(runner.catalog(), runner.puzzle(), pairing);
    }
}
