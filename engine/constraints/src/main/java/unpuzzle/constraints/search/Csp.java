package unpuzzle.constraints.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Counter;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.SearchTree;
import unpuzzle.engine.plugin.Splittable;
import unpuzzle.engine.plugin.Tally;

/**
 * The {@code csp} algorithm: backtracking with inference, for puzzles that are described by constraints.
 *
 * <ul>
 *   <li>Complete: yes. It also counts, on all cores.
 *   <li>Memory: the values of all domains, once for each thread.
 * </ul>
 *
 * <p>With its defaults it is {@link Search}. With any option given, and in a trace, it is {@link TextbookSearch}.
 */
public final class Csp implements Counter, Splittable {
    private static final Option<TextbookSearch.Inference> INFERENCE = Option.choice(
                    "inference",
                    "After an assignment: none only tests the constraints, forward removes the values that clash with it, and arc propagates until nothing changes",
                    TextbookSearch.Inference.class)
            .withDefault("arc");
    private static final Option<TextbookSearch.VariableOrder> VARIABLE_ORDER = Option.choice(
                    "variable-order",
                    "The next variable: the first, that with the minimum remaining values, or the same weighted by its failures",
                    TextbookSearch.VariableOrder.class)
            .withDefault("weighted");
    private static final Option<TextbookSearch.ValueOrder> VALUE_ORDER = Option.choice(
            "value-order",
            "The order of its values; lcv is the least constraining value first. Without this, they ascend, or are random in a search with restarts",
            TextbookSearch.ValueOrder.class);

    @Override
    public String name() {
        return "csp";
    }

    @Override
    public String summary() {
        return "Backtracking with constraint propagation; also counts";
    }

    @Override
    public String description() {
        return """
                By default a node is a guess, which propagation follows, and the search restarts until it has a first
                solution. With --inference none or forward, --variable-order first or mrv, --value-order, or a trace,
                it is the textbook's search on one thread, in which every assignment is a node.""";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(INFERENCE, VARIABLE_ORDER, VALUE_ORDER);
    }

    @Override
    public Set<Class<?>> needs() {
        return Set.of(Instance.class);
    }

    private static boolean asksForTextbook(Options options) {
        return options.get(INFERENCE) != TextbookSearch.Inference.ARC
                || options.get(VARIABLE_ORDER) != TextbookSearch.VariableOrder.WEIGHTED
                || options.find(VALUE_ORDER).isPresent();
    }

    private static Optional<TextbookSearch> textbook(Run run) {
        Options options = run.options();
        return run.trace().isOn() || asksForTextbook(options)
                ? Optional.of(new TextbookSearch(
                        run,
                        options.get(INFERENCE),
                        options.get(VARIABLE_ORDER),
                        options.find(VALUE_ORDER).orElse(TextbookSearch.ValueOrder.ASCENDING)))
                : Optional.empty();
    }

    private static Search search(Run run, Instance instance) {
        Budget budget = run.budget();
        return new Search(instance.network(), run.random(), () -> budget.spend(1, 1));
    }

    @Override
    public Outcome solve(Run run) {
        List<int[]> found = new ArrayList<>();
        textbook(run).ifPresentOrElse(search -> search.forEachSolution(solution -> found.add(solution.get())), () -> {
            Instance instance = run.view(Instance.class);
            Optional.ofNullable(search(run, instance).solve(instance.domains())).ifPresent(found::add);
        });
        return found.isEmpty()
                ? Outcome.unsolvable("every choice was tried, and each leads to a contradiction")
                : Outcome.filled(found.get(0));
    }

    @Override
    public void count(Run run, Tally tally) {
        Predicate<Supplier<int[]>> reportEach = solution -> {
            tally.found(solution);
            return false;
        };
        Optional<TextbookSearch> textbook = textbook(run);
        if (textbook.isPresent()) {
            textbook.get().forEachSolution(reportEach);
            return;
        }
        Instance instance = run.view(Instance.class);
        Search search = search(run, instance);
        if (tally.wantsEach()) {
            search.forEachSolution(instance.domains(), reportEach);
        } else if (run.threads() == 1 || !countIfSmall(search, instance.domains(), tally)) {
            run.countTree(tree(Use.COUNT, run), tally::add);
        }
    }

    /** A search for one solution restarts at random, and so has no fixed tree. */
    @Override
    public boolean splits(Use use, Options options) {
        return use == Use.COUNT && !asksForTextbook(options);
    }

    @Override
    public SearchTree tree(Use use, Run run) {
        return new CountingTree(run.view(Instance.class), run.budget());
    }

    /** Counts nothing unless it can count all. */
    private static boolean countIfSmall(Search search, long[] domains, Tally tally) {
        List<int[]> first = new ArrayList<>();
        long[] count = {0};
        Search.End end = search.run(
                domains, CountingTree.TRIAL_GUESSES, solution -> count[0]++ == 0 && !first.add(solution.get()));
        if (end == Search.End.EXHAUSTED && count[0] > 0) {
            tally.found(() -> first.get(0));
            tally.add(count[0] - 1);
        }
        return end == Search.End.EXHAUSTED;
    }
}
