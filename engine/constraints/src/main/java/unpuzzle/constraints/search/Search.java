package unpuzzle.constraints.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import unpuzzle.constraints.network.Network;
import unpuzzle.constraints.network.Store;
import unpuzzle.constraints.propagation.Values;

/**
 * Backtracking that propagates after each guess. It guesses in the variable with the fewest values relative to its
 * weight, which counts the contradictions that it was part of (dom/wdeg: Boussemart and others, 2004). For one thread.
 *
 * <pre>{@code
 * search():
 *     while propagation finds no contradiction:
 *         if every variable has one value: report the solution, and return
 *         choose a variable and a value
 *         set that, search(), and undo
 *         remove that value
 * }</pre>
 */
public final class Search {
    /** How a search ended. */
    enum End {
        EXHAUSTED,
        STOPPED,
        OUT_OF_GUESSES
    }

    /** Choosing a cage's set of values settles more than choosing one value, so its weight counts this many times. */
    private static final int CAGE_WEIGHT = 12;

    private final Network network;
    private final Store store;
    private final RandomGenerator random;
    private final double[] weights;

    /** The value to try first for each variable, as a set: its last guess, or its value in the last solution. */
    private final long[] savedPhase;

    private final Runnable onGuess;
    private long guessesLeft;
    private boolean isRandomised;

    /** {@code onGuess} is called before each guess, and may throw to stop the search. */
    public Search(Network network, RandomGenerator random, Runnable onGuess) {
        this.network = network;
        this.random = random;
        this.onGuess = onGuess;
        store = new Store(network);
        weights = new double[network.size()];
        savedPhase = new long[network.size()];
        for (int variable = 0; variable < weights.length; variable++) {
            weights[variable] = importance(variable) * Math.max(1, network.degree(variable));
        }
    }

    /**
     * A solution, or null if there is none. One bad early guess can cost hours, so the search restarts with other
     * random values. Each run may take more guesses than the last, and so one of them ends.
     */
    public int @Nullable [] solve(long[] domains) {
        List<int[]> found = new ArrayList<>();
        withRestarts(domains, Long.MAX_VALUE, solution -> found.add(solution.get()));
        return found.isEmpty() ? null : found.get(0);
    }

    private End withRestarts(long[] domains, long maxGuesses, Predicate<Supplier<int[]>> visitor) {
        isRandomised = true;
        End end = End.OUT_OF_GUESSES;
        for (long guesses = domains.length;
                end == End.OUT_OF_GUESSES && guesses <= maxGuesses;
                guesses += guesses / 4 + 1) {
            end = run(domains, guesses, visitor);
        }
        isRandomised = false;
        return end;
    }

    /**
     * Passes each solution to the visitor, until it returns true. Restarts would visit solutions twice, so they only
     * look for a first solution, whose values then guide a search without them.
     */
    public void forEachSolution(long[] domains, Predicate<Supplier<int[]>> visitor) {
        if (withRestarts(domains, (long) domains.length * domains.length / 4, solution -> true) != End.EXHAUSTED) {
            run(domains, Long.MAX_VALUE, visitor);
        }
    }

    End run(long[] domains, long maxGuesses, Predicate<Supplier<int[]>> visitor) {
        guessesLeft = maxGuesses;
        return store.reset(domains) ? search(visitor) : End.EXHAUSTED;
    }

    private End search(Predicate<Supplier<int[]>> visitor) {
        while (true) {
            int variable = chooseVariable(weights.length);
            if (variable < 0) {
                return report(visitor);
            }
            if (guessesLeft-- == 0) {
                return End.OUT_OF_GUESSES;
            }
            onGuess.run();
            long guess = chooseValue(variable);
            int mark = store.mark();
            End end = restrict(variable, guess) ? search(visitor) : End.EXHAUSTED;
            if (end != End.EXHAUSTED) {
                return end;
            }
            store.undo(mark);
            if (!restrict(variable, ~guess)) {
                return End.EXHAUSTED;
            }
        }
    }

    private End report(Predicate<Supplier<int[]>> visitor) {
        for (int variable = 0; isRandomised && variable < savedPhase.length; variable++) {
            savedPhase[variable] = store.get(variable);
        }
        return visitor.test(this::values) ? End.STOPPED : End.EXHAUSTED;
    }

    private int[] values() {
        int[] values = new int[network.variables];
        Arrays.setAll(values, variable -> Values.min(store.get(variable)));
        return values;
    }

    private boolean restrict(int variable, long allowed) {
        if (store.restrict(variable, allowed) && store.propagate()) {
            return true;
        }
        int[] culprits = store.failedVariables();
        int open = 0;
        for (int culprit : culprits) {
            open += Values.isSingle(store.get(culprit)) ? 0 : 1;
        }
        // The blame is greatest where few variables had few values left (Wattez and others, 2019).
        for (int culprit : culprits) {
            weights[culprit] += importance(culprit) / (Long.bitCount(store.get(culprit)) * Math.max(1, open));
        }
        return false;
    }

    private double importance(int variable) {
        return variable < network.variables ? 1 : CAGE_WEIGHT;
    }

    /** Chooses among the first so many variables, and returns -1 if each of those has one value. */
    private int chooseVariable(int variables) {
        int best = -1;
        int bestSize = 1;
        double bestWeight = 0;
        for (int variable = 0; variable < variables; variable++) {
            int size = Long.bitCount(store.get(variable));
            // The weight of a fixed variable counts as 0. That is quicker than a branch, which is hard to predict.
            double weight = weights[variable] * ((1 - size) >>> 31);
            if (weight * bestSize > bestWeight * size) {
                best = variable;
                bestSize = size;
                bestWeight = weight;
            }
        }
        return best;
    }

    private long chooseValue(int variable) {
        long domain = store.get(variable);
        if ((domain & savedPhase[variable]) == 0) {
            savedPhase[variable] = isRandomised ? 1L << Values.random(domain, random) : domain & -domain;
        }
        return savedPhase[variable];
    }

    /** Names each value of the variable that would be guessed next. The list is empty if no guess is needed. */
    List<String> choices(long[] domains, BiFunction<Integer, Integer, String> name) {
        int variable = store.reset(domains) ? chooseVariable(network.variables) : -1;
        return variable < 0
                ? List.of()
                : Arrays.stream(Values.list(store.get(variable)))
                        .mapToObj(value -> name.apply(variable, value))
                        .toList();
    }
}
