package unpuzzle.engine;

import java.util.function.Consumer;
import unpuzzle.engine.placement.Filling;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.run.RecordedWalk;
import unpuzzle.engine.run.Trail;

/** What a local search did. */
public final class Wandering {
    private final Problem problem;
    private final long iterations;
    private final long restarts;
    private final long penalty;
    private final int[] first;
    private final Trail trail;

    Wandering(Problem problem, RecordedWalk walk, long penalty) {
        this.problem = problem;
        this.iterations = walk.iterations();
        this.restarts = walk.restarts();
        this.penalty = penalty;
        this.first = walk.first();
        this.trail = walk.trail();
    }

    /** The iterations, over all restarts. */
    public long iterations() {
        return iterations;
    }

    /** How often it started afresh. */
    public long restarts() {
        return restarts;
    }

    /** The penalty of the best state, as the referee counts it. */
    public long penalty() {
        return penalty;
    }

    /** The length of a state. */
    public int variables() {
        return first.length;
    }

    /** The full state that the search began from. */
    public Replay initial() {
        Filling position = (Filling) problem.replay();
        position.fill(first);
        return position;
    }

    /**
     * Gives each state passed, the first one first, in an array that is reused. There are none unless the solver was
     * told to {@link Solver.Builder#keepTrail keep the trail}.
     */
    public void forEachState(Consumer<int[]> action) {
        trail.replay(first.length, action);
    }
}
