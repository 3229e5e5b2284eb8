package unpuzzle.algorithms.threads;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Findings;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.SearchTree;
import unpuzzle.engine.plugin.Tally;

/**
 * The tree of an iterative-deepening search. A branch is a move, named by its step, and a subtree gets a
 * {@link BoundedSearch}.
 */
public final class BoundedTree implements SearchTree {
    /** Makes the search for one subtree. */
    public interface SearchFactory {
        BoundedSearch create(Pruned space, Budget budget, long bound);
    }

    private final Run run;
    private final Pruned space;
    private final SearchFactory searches;
    private final boolean optimal;

    /** @param optimal whether every goal of the first successful round has the least cost */
    public BoundedTree(Run run, Pruned space, SearchFactory searches, boolean optimal) {
        this.run = run;
        this.space = space;
        this.searches = searches;
        this.optimal = optimal;
    }

    /** The heuristic's estimate for the start state. */
    public int startEstimate() {
        return space.estimate();
    }

    /** Runs one round. No lower bound may have found a goal. */
    public Findings searchRound(long bound) {
        run.raiseLowerBound(optimal ? bound : 0);
        run.beginRound(bound);
        return run.searchTree(this, bound);
    }

    @Override
    public List<String> branches(List<String> path, long bound) {
        BoundedSearch search = searches.create(space, run.budget(), bound);
        Prefix prefix = new Prefix(path, search);
        List<String> steps = new ArrayList<>();
        if (prefix.isWhole() && !space.isGoal() && search.expands(prefix.g)) {
            for (int move : space.branches(prefix.context)) {
                steps.add(space.step(move));
            }
        }
        prefix.undo();
        // A path could not tell two moves of the same name apart.
        return new HashSet<>(steps).size() == steps.size() ? steps : List.of();
    }

    @Override
    public Findings search(List<String> path, long bound, Budget budget, Tally tally) {
        BoundedSearch search = searches.create(space, budget, bound);
        Prefix prefix = new Prefix(path, search);
        boolean found = prefix.isWhole() && search.run(prefix.context, prefix.g);
        prefix.undo();
        if (!found) {
            return Findings.cutOff(search.nextBound());
        }
        List<String> steps = new ArrayList<>(path);
        steps.addAll(search.path());
        return Findings.solved(Outcome.solved(steps, optimal));
    }

    /** The moves from the start to the root of a subtree. The constructor applies them to the space. */
    private final class Prefix {
        private final int[] moves;
        private final int[] undoTokens;
        private int applied;
        int context = space.rootContext();
        long g;

        Prefix(List<String> path, BoundedSearch search) {
            moves = new int[path.size()];
            undoTokens = new int[path.size()];
            for (; applied < moves.length; applied++) {
                OptionalInt move = moveNamed(path.get(applied));
                if (move.isEmpty()) {
                    break;
                }
                moves[applied] = move.getAsInt();
                g += search.cost(moves[applied]);
                context = space.follow(context, moves[applied]);
                undoTokens[applied] = space.apply(moves[applied]);
            }
        }

        /** Empty at a dead end, which this space may know from a larger table than the one that made the path had. */
        private OptionalInt moveNamed(String step) {
            for (int move : space.branches(context)) {
                if (space.step(move).equals(step)) {
                    return OptionalInt.of(move);
                }
            }
            if (space.isDeadEnd()) {
                return OptionalInt.empty();
            }
            throw new IllegalStateException("the same state has a move '" + step + "' in one view but not in another");
        }

        /** False if the path leads through a dead end, so that its subtree has no solution. */
        boolean isWhole() {
            return applied == moves.length;
        }

        /** Takes the space back to the start. */
        void undo() {
            for (int depth = applied - 1; depth >= 0; depth--) {
                space.undo(moves[depth], undoTokens[depth]);
            }
        }
    }
}
