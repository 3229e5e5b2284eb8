package unpuzzle.algorithms.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.Trace;

/** Tells a run's trace of nodes, which the graph knows only by their keys. */
final class GraphTrace implements SearchGraph.Watcher {
    private final Trace trace;
    private final Cursor cursor;
    private final boolean informed;

    private GraphTrace(Run run, boolean informed) {
        this.trace = run.trace();
        this.cursor = new Cursor(run.view(Packed.class));
        this.informed = informed;
    }

    /** For a search that uses no estimate. Null unless the trace is on. */
    static @Nullable GraphTrace blind(Run run) {
        return run.trace().isOn() ? new GraphTrace(run, false) : null;
    }

    static @Nullable GraphTrace informed(Run run) {
        return run.trace().isOn() ? new GraphTrace(run, true) : null;
    }

    @Override
    public void see(boolean pushed, SearchGraph graph, int node) {
        List<String> steps = cursor.follow(graph.keysTo(node));
        tell(pushed, steps, cursor.cost());
    }

    void see(boolean pushed, List<long[]> keys, long g) {
        tell(pushed, cursor.follow(keys), g);
    }

    private void tell(boolean pushed, List<String> steps, long g) {
        int h = informed ? cursor.estimate() : 0;
        if (pushed) {
            trace.push(steps, g, h);
        } else {
            trace.pop(steps, g, h);
        }
    }
}
