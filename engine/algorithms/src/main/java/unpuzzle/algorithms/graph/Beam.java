package unpuzzle.algorithms.graph;

import java.util.List;
import java.util.Optional;
import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.algorithms.storage.Frontier;
import unpuzzle.algorithms.storage.StateTable;
import unpuzzle.engine.Status;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;

/** Beam search: breadth-first, but each layer keeps only the states that look nearest to a goal. */
public final class Beam extends NamedAlgorithm {
    private static final int FIRST_WIDTH = 1000;
    private static final int WIDEST = 1_000_000_000;
    private static final Option<Integer> WIDTH = Option.integer(
            "width",
            "States kept in each layer (default: " + FIRST_WIDTH + ", and ten times as many after each dead end)",
            1,
            WIDEST);

    public Beam() {
        super("beam", "Beam search: the best few states of each layer; not optimal", """
                Goes layer by layer, keeping the states with the least estimates. It may drop every way to a
                goal, and then gives up.""", Packed.class, WIDTH);
    }

    @Override
    public Outcome solve(Run run) {
        Packed space = run.view(Packed.class);
        if (space.isGoal()) {
            return Outcome.solved(List.of(), false);
        }
        Layers layers = new Layers(space, run);
        Optional<Integer> given = run.options().find(WIDTH);
        for (int width = given.orElse(FIRST_WIDTH); ; width *= 10) {
            Outcome outcome = layers.search(width);
            if (outcome.status() != Status.GAVE_UP || given.isPresent() || width == WIDEST) {
                return outcome;
            }
        }
    }

    private static final class Layers {
        private final Packed space;
        private final Run run;
        private final SearchGraph graph;
        private final long[] start;

        /** The next layer before it is cut, with each state's parent as its data. */
        private final StateTable candidates;

        private final Frontier ranking;

        Layers(Packed space, Run run) {
            this.space = space;
            this.run = run;
            graph = new SearchGraph(space, run.budget(), GraphTrace.informed(run));
            candidates = new StateTable(space.words(), run.budget());
            ranking = new Frontier(run.budget());
            start = new long[space.words()];
            space.pack(start);
        }

        Outcome search(int width) {
            graph.clear();
            long[] key = new long[start.length];
            boolean dropped = false;
            int node = graph.addRoot(start);
            while (node < graph.size()) {
                candidates.clear();
                ranking.clear();
                for (; node < graph.size(); node++) {
                    if (expand(node)) {
                        return Outcome.solved(graph.stepsTo(graph.size() - 1, run), false);
                    }
                }
                for (int kept = 0; kept < width && !ranking.isEmpty(); kept++) {
                    int best = ranking.pop();
                    candidates.key(best, key);
                    graph.add(key, (int) candidates.data(best));
                }
                dropped |= !ranking.isEmpty();
            }
            return dropped
                    ? Outcome.gaveUp("a beam of width " + width + " came to a dead end")
                    : Outcome.unsolvable(EXHAUSTED);
        }

        /**
         * Makes candidates of a node's new successors. If one is a goal, it becomes the last node and this returns
         * true.
         */
        private boolean expand(int node) {
            graph.visit(node);
            int successors = graph.expand();
            for (int i = 0; i < successors; i++) {
                long[] key = graph.key(i);
                int next = candidates.size();
                if (graph.find(key) == StateTable.ABSENT
                        && candidates.findOrAdd(key, candidates.hash(key), node) == next) {
                    if (graph.isGoal(i)) {
                        graph.add(key, node);
                        return true;
                    }
                    ranking.push(next, space.estimateAfter(graph.move(i)));
                }
            }
            return false;
        }
    }
}
