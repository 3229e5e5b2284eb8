package next;

import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Improver;
import unpuzzle.engine.plugin.Attempt;

import java.util.Set;
import unpuzzle.algorithms.storage.*;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.*;

/** Gets a first answer from another algorithm, and then proves the optimum with the data structures of A*. */
public class SecondOpinion implements Improver {
    public String name() { return "second-opinion"; }
    public String summary() { return "Depth-first search, and then uniform-cost search"; }
    public Set<Class<?>> needs() { return Set.of(Packed.class); }

    public Outcome solve(Run run) {
        if (run.best().isEmpty()) run.attempt(Attempt.of("dfs").within(1000));
        Packed space = run.view(Packed.class);
        SearchGraph graph = SearchGraph.uninformed(run, space);
        OpenList open = new OpenList(run.budget());
        open.push(graph.addStart(), 0);
        while (!open.isEmpty()) {
            run.raiseLowerBound(open.lowestPriority());
            int node = open.pop();
            if (!graph.close(node)) continue;
            graph.visit(node);
            if (space.isGoal()) return Outcome.solved(graph.stepsTo(node, run), true);
            for (int i = 0, successors = graph.expand(); i < successors; i++) {
                int child = graph.child(i);
                int g = graph.gPlusCost(graph.g(node), i);
                if (g < graph.g(child)) {
                    graph.setPath(child, node, g);
                    open.push(child, g);
                }
            }
        }
        return Outcome.unsolvable("no reachable state is a goal");
    }
}
