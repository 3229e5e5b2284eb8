package unpuzzle.algorithms.tree;

import java.util.ArrayList;
import java.util.List;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.Trace;

/**
 * Tells a trace what a depth-first search does with its space, so that the search itself has no code for it. The
 * recursion shows as the stack that it stands for: an expansion pushes every branch, and each is popped in its turn.
 */
final class TracedSpace extends ForwardingSpace {
    private final Pruned space;
    private final Trace trace;
    private final boolean informed;
    private final List<String> steps = new ArrayList<>();
    private long cost;

    private TracedSpace(Pruned space, Trace trace, boolean informed) {
        super(space);
        this.space = space;
        this.trace = trace;
        this.informed = informed;
    }

    /** The space itself, unless the trace is on. */
    static Pruned of(Pruned space, Run run, boolean informed) {
        return run.trace().isOn() ? new TracedSpace(space, run.trace(), informed) : space;
    }

    /** Each search asks this once, as it comes to a node. */
    @Override
    public boolean isGoal() {
        int h = informed ? space.estimate() : 0;
        if (steps.isEmpty()) {
            trace.push(steps, cost, h);
        }
        trace.pop(steps, cost, h);
        return space.isGoal();
    }

    @Override
    public int[] branches(int context) {
        int[] branches = space.branches(context);
        for (int i = branches.length - 1; i >= 0; i--) {
            trace.push(
                    stepsWith(branches[i]),
                    cost + space.cost(branches[i]),
                    informed ? space.estimateAfter(branches[i]) : 0);
        }
        return branches;
    }

    /** A branch that is past the bound is popped and dropped. */
    @Override
    public int estimateAfter(int move, long ceiling) {
        int h = space.estimateAfter(move);
        if (h > ceiling) {
            trace.pop(stepsWith(move), cost + space.cost(move), h);
        }
        return space.estimateAfter(move, ceiling);
    }

    private List<String> stepsWith(int move) {
        List<String> longer = new ArrayList<>(steps);
        longer.add(space.step(move));
        return longer;
    }

    @Override
    public int apply(int move) {
        steps.add(space.step(move));
        cost += space.cost(move);
        return space.apply(move);
    }

    @Override
    public void undo(int move, int token) {
        space.undo(move, token);
        cost -= space.cost(move);
        steps.remove(steps.size() - 1);
    }

    @Override
    public int rootContext() {
        return space.rootContext();
    }

    @Override
    public int follow(int context, int move) {
        return space.follow(context, move);
    }
}
