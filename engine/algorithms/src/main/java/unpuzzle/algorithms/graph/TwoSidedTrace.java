package unpuzzle.algorithms.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.plugin.Run;

/**
 * The trace of a bidirectional search. A state is shown by playing the steps to it, and for the goal's side those are
 * known only once the sides have met. So the events wait until then.
 */
final class TwoSidedTrace {
    private static final int BYTES_AN_EVENT = 40;

    private record Event(boolean pushed, SearchGraph graph, int node, int g) {}

    private final Run run;
    private final @Nullable GraphTrace trace;
    private final List<Event> events = new ArrayList<>();

    TwoSidedTrace(Run run) {
        this.run = run;
        this.trace = GraphTrace.blind(run);
    }

    SearchGraph.@Nullable Watcher watcher() {
        return trace == null
                ? null
                : (pushed, graph, node) -> {
                    run.budget().reserve(BYTES_AN_EVENT);
                    events.add(new Event(pushed, graph, node, graph.cost(node)));
                };
    }

    /** With no solution, or for states that lead to another goal, the goal's side is left out. */
    void tell(SearchGraph forward, List<long[]> solution) {
        for (Event event : events) {
            List<long[]> keys = event.graph().keysTo(event.node());
            if (event.graph() != forward) {
                if (solution.isEmpty() || !Arrays.equals(keys.get(0), solution.get(solution.size() - 1))) {
                    continue;
                }
                keys.addAll(0, solution.subList(0, solution.size() - 1));
            }
            requireNonNull(trace).see(event.pushed(), keys, event.g());
        }
    }
}
