package unpuzzle.engine.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import unpuzzle.engine.path.Rules;
import unpuzzle.engine.path.WeightedRules;

/** A step of the plain rules, with where it leads and what it costs. */
record Successor<S>(String step, S state, int cost) {
    static <S> List<Successor<S>> of(Rules<S> rules, S state) {
        List<Successor<S>> successors = new ArrayList<>();
        rules.moves(state, (step, next) -> {
            int cost = rules instanceof WeightedRules<S> weighted ? weighted.cost(state, step, next) : 1;
            if (cost < 0) {
                throw new IllegalStateException("step '" + step + "' has the negative cost " + cost);
            }
            successors.add(new Successor<>(requireNonNull(step), requireNonNull(next), cost));
        });
        return successors;
    }
}
