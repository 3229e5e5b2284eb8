package unpuzzle.engine.search;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;
import java.util.function.ObjIntConsumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.isolation.ContextLoader;
import unpuzzle.engine.limits.Meter;
import unpuzzle.engine.limits.TaskGroup;
import unpuzzle.engine.matching.Pairing;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.placement.Landscape;
import unpuzzle.engine.placement.Walk;
import unpuzzle.engine.plugin.Attempt;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Findings;
import unpuzzle.engine.plugin.Improver;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.SearchTree;
import unpuzzle.engine.plugin.Splittable;
import unpuzzle.engine.plugin.Trace;
import unpuzzle.engine.records.TraceRecorder;
import unpuzzle.engine.records.WalkRecorder;
import unpuzzle.engine.subtree.LongSearchSetup;
import unpuzzle.engine.subtree.Scheduler;
import unpuzzle.engine.subtree.TaskRunner;

/** Implements {@link Run}: everything that an algorithm is given for one attempt. */
public final class SearchContext implements Run {
    private final Search search;
    private final Pairing pairing;
    private final Meter meter;
    private final RandomGenerator random;
    private final TraceRecorder trace;

    private final @Nullable LongSearchSetup setup;
    private @Nullable WalkRecorder walk;
    private @Nullable Scheduler scheduler;

    SearchContext(Search search, Pairing pairing, TraceRecorder trace, @Nullable LongSearchSetup setup) {
        this.setup = setup;
        this.search = search;
        this.pairing = pairing;
        this.meter = search.meter;
        this.trace = trace;
        this.random = new SplittableRandom(search.seed);
    }

    @Override
    public Options options() {
        return pairing.algorithmOptions();
    }

    @Override
    public boolean offers(Class<?> type) {
        return pairing.views().offers(type);
    }

    @Override
    public <V> V view(Class<V> type) {
        return ContextLoader.with(search.puzzleLoader, () -> pairing.views().open(type, meter));
    }

    @Override
    public RandomGenerator random() {
        return random;
    }

    @Override
    public Budget budget() {
        return meter;
    }

    @Override
    public long generated() {
        return meter.generated();
    }

    @Override
    public int threads() {
        return trace.isOn() ? 1 : meter.limits().threads();
    }

    @Override
    public Trace trace() {
        return trace;
    }

    @Override
    public Walk walk() {
        if (walk == null) {
            walk = new WalkRecorder(
                    view(Landscape.class), random, meter, meter.limits().keepsTrajectory(), trace);
        }
        return walk;
    }

    /** The walk, if the algorithm has begun one. */
    @Nullable
    WalkRecorder startedWalk() {
        return walk != null && walk.hasStarted() ? walk : null;
    }

    @Override
    public void inParallel(int tasks, ObjIntConsumer<Budget> task) {
        TaskGroup.run(meter, tasks, task);
    }

    @Override
    public Findings searchTree(SearchTree tree, long bound) {
        return scheduler().run(taskRunner(Splittable.Use.SOLVE, tree), Splittable.Use.SOLVE, bound, counted -> {});
    }

    @Override
    public void countTree(SearchTree tree, LongConsumer counted) {
        scheduler().run(taskRunner(Splittable.Use.COUNT, tree), Splittable.Use.COUNT, Long.MAX_VALUE, counted);
    }

    private Scheduler scheduler() {
        if (scheduler == null) {
            scheduler = new Scheduler(meter, threads(), setup, solution -> search.record(pairing, solution));
        }
        return scheduler;
    }

    TaskRunner taskRunner(Splittable.Use use, SearchTree tree) {
        if (!(pairing.algorithm() instanceof Splittable algorithm)) {
            throw new IllegalStateException("only a Splittable algorithm has a tree to search");
        }
        return new TaskRunner(tree, () -> algorithm.tree(use, this), search.verifier(pairing));
    }

    @Override
    public void beginRound(long bound) {
        meter.beginRound(bound);
        Incumbent.Solution best = search.incumbent.best();
        // Only an improver's solution is near enough to the optimum to tell how deep a proof must go.
        if (best != null && best.finder().algorithm() instanceof Improver && pairing.nodeLimit() < Long.MAX_VALUE) {
            long digits =
                    ProofForecast.digitsIfOutOfReach(meter.statistics().rounds(), best.cost(), pairing.nodeLimit());
            if (digits > 0) {
                throw meter.giveUp("a proof would take about 10^" + digits + " nodes or more");
            }
        }
    }

    @Override
    public void keep(List<String> steps) {
        keep(steps, false);
    }

    @Override
    public void keep(List<String> steps, boolean optimal) {
        search.record(pairing, Outcome.solved(steps, optimal));
    }

    @Override
    public Optional<List<String>> best() {
        return Optional.ofNullable(search.incumbent.best())
                .map(best -> best.outcome().steps());
    }

    @Override
    public long bestCost() {
        return search.incumbent.cost();
    }

    @Override
    public long lowerBound() {
        return search.incumbent.lowerBound();
    }

    @Override
    public void raiseLowerBound(long cost) {
        search.incumbent.raiseLowerBound(cost);
        if (search.incumbent.isOptimal()) {
            throw meter.giveUp("the best solution is proved optimal");
        }
    }

    @Override
    public Outcome attempt(Attempt attempt) {
        Outcome outcome = search.runInside(pairing, attempt);
        return search.incumbent.isOptimal() ? Outcome.solved(best().orElseThrow(), true) : outcome;
    }

    @Override
    public long nodesLeft() {
        return meter.nodesLeft();
    }

    @Override
    public boolean mayReorder() {
        return threads() > 1 && !meter.limits().keepsOrder();
    }

    @Override
    public boolean wantsBetter() {
        return meter.limits().improveTime() != null
                || (meter.limits().time() != null && meter.limits().usesAllTime());
    }
}
