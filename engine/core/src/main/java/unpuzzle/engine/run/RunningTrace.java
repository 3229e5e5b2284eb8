package unpuzzle.engine.run;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.TraceEvent;
import unpuzzle.engine.placement.Filling;
import unpuzzle.engine.placement.Landscape;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.plugin.Trace;

/** The engine's side of a {@link Trace}. It has the referee make each position. */
public final class RunningTrace implements Trace {
    /** Hears of events. */
    public interface Listener {
        void hear(TraceEvent.Kind kind, Replay position, long g, long h);
    }

    private final Problem problem;
    private final Positions positions;
    private final @Nullable Listener listener;

    public RunningTrace(Problem problem, @Nullable Listener listener) {
        this.problem = problem;
        this.positions = new Positions(problem);
        this.listener = listener;
    }

    @Override
    public boolean isOn() {
        return listener != null;
    }

    @Override
    public void push(List<String> steps, long g, long h) {
        tell(TraceEvent.Kind.PUSH, steps, g, h);
    }

    @Override
    public void pop(List<String> steps, long g, long h) {
        tell(TraceEvent.Kind.POP, steps, g, h);
    }

    @Override
    public void visit(int[] state, long choices) {
        tell(TraceEvent.Kind.PUSH, state, choices, 0);
        tell(TraceEvent.Kind.POP, state, choices, 0);
    }

    void accept(Landscape landscape, long iteration) {
        if (listener != null) {
            int[] state = new int[landscape.variables()];
            Arrays.setAll(state, landscape::value);
            tell(TraceEvent.Kind.ACCEPT, state, iteration, landscape.penalty());
        }
    }

    private void tell(TraceEvent.Kind kind, List<String> steps, long g, long h) {
        if (listener != null) {
            listener.hear(kind, positions.after(steps), g, h);
        }
    }

    private void tell(TraceEvent.Kind kind, int[] state, long g, long h) {
        if (listener != null) {
            Filling position = (Filling) problem.replay();
            position.fill(state);
            listener.hear(kind, position, g, h);
        }
    }
}
