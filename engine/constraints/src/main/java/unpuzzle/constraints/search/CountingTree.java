package unpuzzle.constraints.search;

import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Findings;
import unpuzzle.engine.plugin.SearchTree;
import unpuzzle.engine.plugin.Tally;

/**
 * The tree in which {@code csp} counts. A branch gives a variable one value, and is named {@code VARIABLE=VALUE} by
 * their numbers.
 */
final class CountingTree implements SearchTree {
    /**
     * The guesses from which the weights for splitting are learnt. A count that needs no more is not worth splitting.
     */
    static final long TRIAL_GUESSES = 5_000;

    private final Instance instance;
    private final Budget ownBudget;
    private final Search counter;

    /** The budget of the subtree that is being counted. */
    private Budget budget;

    /** Its weights stay as the trial left them, so that a resumed count splits the tree as the first run did. */
    private @Nullable Search splitter;

    CountingTree(Instance instance, Budget budget) {
        this.instance = instance;
        this.ownBudget = budget;
        this.budget = budget;
        counter = new Search(instance.network(), new SplittableRandom(0), () -> this.budget.spend(1, 1));
    }

    @Override
    public List<String> branches(List<String> path, long bound) {
        if (splitter == null) {
            splitter = new Search(instance.network(), new SplittableRandom(0), ownBudget::check);
            splitter.run(instance.domains(), TRIAL_GUESSES, solution -> false);
        }
        return splitter.choices(domains(path), (variable, value) -> variable + "=" + value);
    }

    @Override
    public Findings search(List<String> path, long bound, Budget subtreeBudget, Tally tally) {
        budget = subtreeBudget;
        counter.run(domains(path), Long.MAX_VALUE, solution -> {
            tally.found(solution);
            return false;
        });
        return Findings.exhausted();
    }

    private long[] domains(List<String> path) {
        long[] domains = instance.domains().clone();
        for (String branch : path) {
            String[] numbers = branch.split("=", 2);
            domains[Integer.parseInt(numbers[0])] &= 1L << Integer.parseInt(numbers[1]);
        }
        return domains;
    }
}
