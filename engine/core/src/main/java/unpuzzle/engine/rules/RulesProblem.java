package unpuzzle.engine.rules;

import java.util.List;
import java.util.function.Function;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.path.Reversible;
import unpuzzle.engine.path.Rules;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.plugin.Views;
import unpuzzle.engine.text.Input;

/** Derives a referee and fast views from plain rules. */
public final class RulesProblem<S> implements Problem {
    private final Rules<S> rules;

    private final S start;

    public RulesProblem(Rules<S> rules, S start) {
        this.rules = rules;
        this.start = start;
    }

    @Override
    public Replay replay() {
        return new RulesReplay<>(rules, start);
    }

    @Override
    public Views views() {
        StateNumbers<S> numbers = new StateNumbers<>();
        Function<Budget, RulesSpace<S>> open = budget -> new RulesSpace<>(rules, start, numbers, budget);
        Views views = Views.of(Packed.class, open).and(Pruned.class, open);
        return rules.reversibleGoals().isEmpty() ? views : views.and(Reversible.class, open);
    }

    /** Names of steps may hold spaces and commas, so the rules themselves say where one ends. */
    @Override
    public List<String> readSteps(Input solution) {
        return StepNames.join(Problem.super.readSteps(solution), replay());
    }
}
