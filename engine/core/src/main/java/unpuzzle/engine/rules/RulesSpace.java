package unpuzzle.engine.rules;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.path.Reversible;
import unpuzzle.engine.path.Rules;
import unpuzzle.engine.path.WeightedRules;
import unpuzzle.engine.plugin.Budget;

/**
 * A cursor over plain rules. A move is an index into the state's successors. It prunes steps back onto the current
 * path, and numbers states only when asked for a key, so that a depth-first search stays in little memory.
 */
final class RulesSpace<S> implements Reversible, Pruned {
    private static final class Position<S> {
        final S state;
        final @Nullable Position<S> previous;

        @Nullable
        List<Successor<S>> successors;

        boolean onPath;

        Position(S state, @Nullable Position<S> previous) {
            this.state = state;
            this.previous = previous;
        }
    }

    private final Rules<S> rules;
    private final StateNumbers<S> numbers;
    private final Budget budget;
    private final Set<S> path = new HashSet<>();
    private Position<S> here;

    RulesSpace(Rules<S> rules, S start, StateNumbers<S> numbers, Budget budget) {
        this.rules = rules;
        this.numbers = numbers;
        this.budget = budget;
        this.here = new Position<>(start, null);
    }

    private List<Successor<S>> successors() {
        if (here.successors == null) {
            here.successors = Successor.of(rules, here.state);
        }
        return here.successors;
    }

    @Override
    public int maxMoves() {
        return successors().size();
    }

    @Override
    public int moves(int[] out) {
        int count = successors().size();
        for (int move = 0; move < count; move++) {
            out[move] = move;
        }
        return count;
    }

    @Override
    public int apply(int move) {
        here = new Position<>(successors().get(move).state(), here);
        return 0;
    }

    @Override
    public void undo(int move, int token) {
        if (here.onPath) {
            path.remove(here.state);
        }
        here = requireNonNull(here.previous);
    }

    @Override
    public boolean isGoal() {
        return rules.isGoal(here.state);
    }

    @Override
    public String step(int move) {
        return successors().get(move).step();
    }

    @Override
    public boolean hasUnitCosts() {
        return !(rules instanceof WeightedRules);
    }

    @Override
    public int cost(int move) {
        return successors().get(move).cost();
    }

    @Override
    public int estimate() {
        // No path costs less than nothing, so this keeps a negative estimate admissible.
        return Math.max(0, rules.estimate(here.state));
    }

    @Override
    public int words() {
        return 1;
    }

    @Override
    public void pack(long[] key) {
        key[0] = numbers.numberOf(here.state, budget);
    }

    @Override
    public void unpack(long[] key) {
        here = new Position<>(numbers.state((int) key[0]), null);
        path.clear();
    }

    @Override
    public List<long[]> goalKeys() {
        return rules.reversibleGoals().stream()
                .map(goal -> new long[] {numbers.numberOf(goal, budget)})
                .toList();
    }

    @Override
    public int rootContext() {
        return 0;
    }

    @Override
    public int[] branches(int context) {
        here.onPath |= path.add(here.state);
        List<Successor<S>> successors = successors();
        int[] branches = new int[successors.size()];
        int count = 0;
        for (int move = 0; move < branches.length; move++) {
            if (!path.contains(successors.get(move).state())) {
                branches[count++] = move;
            }
        }
        return Arrays.copyOf(branches, count);
    }

    @Override
    public int follow(int context, int move) {
        return 0;
    }
}
