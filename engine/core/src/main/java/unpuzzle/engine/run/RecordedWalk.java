package unpuzzle.engine.run;

import static java.util.Objects.requireNonNull;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.placement.Landscape;
import unpuzzle.engine.placement.Walk;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Outcome;

/** The engine's side of a {@link Walk}. */
public final class RecordedWalk implements Walk {
    private final Landscape landscape;
    private final RandomGenerator random;
    private final Budget budget;
    private final boolean keepsTrail;
    private final Trail trail;
    private final RunningTrace trace;
    private final int[] best;

    /** The variables changed since the best state, so that a new best costs those, not a copy of a huge board. */
    private final int[] changed;

    private int changes;
    private int @Nullable [] first;
    private long bestPenalty = Long.MAX_VALUE;
    private long iterations;
    private long restarts;

    RecordedWalk(Landscape landscape, RandomGenerator random, Budget budget, boolean keepsTrail, RunningTrace trace) {
        this.trace = trace;
        this.landscape = landscape;
        this.random = random;
        this.budget = budget;
        this.keepsTrail = keepsTrail;
        int variables = landscape.variables();
        budget.reserve((long) Integer.BYTES * (2L * variables + variables / 8));
        trail = new Trail(budget);
        best = new int[variables];
        changed = new int[variables / 8];
    }

    @Override
    public Landscape landscape() {
        return landscape;
    }

    @Override
    public void start() {
        begin(false);
    }

    @Override
    public void startGreedily() {
        begin(true);
    }

    private void begin(boolean greedily) {
        if (first != null) {
            restarts++;
            landscape.clear();
        }
        if (greedily) {
            landscape.fillGreedily(random);
        } else {
            landscape.fill(random);
        }
        changes = changed.length + 1;
        keepIfBest();
        trace.accept(landscape, iterations);
        if (first == null) {
            first = best.clone();
        }
        if (keepsTrail) {
            for (int variable = 0; variable < best.length; variable++) {
                trail.change(variable, landscape.value(variable));
            }
            trail.endState();
        }
    }

    @Override
    public void iterate(int weighed) {
        iterations++;
        budget.spend(1, weighed);
    }

    @Override
    public void move(int variable, int value) {
        int partner = landscape.partner(variable, value);
        landscape.commit(variable, value);
        noteChange(variable);
        if (partner >= 0) {
            noteChange(partner);
        }
        keepIfBest();
        trace.accept(landscape, iterations);
        if (keepsTrail) {
            trail.change(variable, value);
            if (partner >= 0) {
                trail.change(partner, landscape.value(partner));
            }
            trail.endState();
        }
    }

    /** A count past the array's length means that anything may have changed. */
    private void noteChange(int variable) {
        if (changes < changed.length) {
            changed[changes] = variable;
        }
        changes = Math.min(changes, changed.length) + 1;
    }

    private void keepIfBest() {
        if (landscape.penalty() >= bestPenalty) {
            return;
        }
        bestPenalty = landscape.penalty();
        boolean all = changes > changed.length;
        for (int i = 0; i < (all ? best.length : changes); i++) {
            int variable = all ? i : changed[i];
            best[variable] = landscape.value(variable);
        }
        changes = 0;
    }

    @Override
    public long iterations() {
        return iterations;
    }

    @Override
    public long bestPenalty() {
        return bestPenalty;
    }

    @Override
    public Outcome outcome(String reasonIfUnsolved) {
        return bestPenalty == 0 ? Outcome.filled(best) : Outcome.gaveUp(reasonIfUnsolved);
    }

    boolean hasStarted() {
        return first != null;
    }

    public long restarts() {
        return restarts;
    }

    public int[] first() {
        return requireNonNull(first);
    }

    public int[] best() {
        return best;
    }

    public Trail trail() {
        return trail;
    }
}
