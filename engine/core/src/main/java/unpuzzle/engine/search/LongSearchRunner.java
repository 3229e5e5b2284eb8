package unpuzzle.engine.search;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.discovery.Catalog;
import unpuzzle.engine.heuristic.PuzzleWithHeuristics;
import unpuzzle.engine.limits.LimitReached;
import unpuzzle.engine.matching.Job;
import unpuzzle.engine.matching.Pairing;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.plugin.Algorithm;
import unpuzzle.engine.plugin.Cluster;
import unpuzzle.engine.plugin.Heuristic;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Plugin;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Splittable;
import unpuzzle.engine.plugin.Splittable.Use;
import unpuzzle.engine.subtree.Checkpoint;
import unpuzzle.engine.subtree.LongSearchSetup;
import unpuzzle.engine.subtree.SearchIdentity;
import unpuzzle.engine.subtree.TaskLines;
import unpuzzle.engine.subtree.TaskRunner;
import unpuzzle.engine.text.InputException;

/**
 * Runs one search with a checkpoint or on a cluster, or runs its tasks for another machine.
 *
 * @param instance the text that the problem was read from
 */
public record LongSearchRunner(
        SearchRunner runner, Problem problem, String instance, Use use, Consumer<String> warnings) {
    public SearchReport solve(long seed, @Nullable Path folder, @Nullable Cluster cluster) {
        return withSetup(folder, cluster, setup -> runner.solve(problem, seed, runner.fullTime(), setup));
    }

    public SearchReport.Counted count(long seed, @Nullable Path folder, @Nullable Cluster cluster) {
        return withSetup(
                folder,
                cluster,
                setup -> runner.count(problem, seed, OptionalLong.empty(), Long.MAX_VALUE, null, setup));
    }

    private <T> T withSetup(@Nullable Path folder, @Nullable Cluster cluster, Function<LongSearchSetup, T> search) {
        Pairing pairing = pairing();
        Set<String> defaults = new HashSet<>();
        SearchIdentity identity = identity(pairing, defaults);
        try (Checkpoint checkpoint = folder == null ? null : Checkpoint.open(folder, identity, defaults, warnings)) {
            return search.apply(new LongSearchSetup(checkpoint, cluster, new TaskLines(identity)));
        }
    }

    /** Runs the tasks one after another, and returns their results. At a limit it throws {@link LimitReached}. */
    public List<String> runTasks(List<String> tasks) {
        return runner.resources().runShared(runner.fullTime(), meter -> {
            Pairing pairing = pairing();
            TaskLines lines = new TaskLines(identity(pairing, new HashSet<>()));
            Search search = new Search(runner, meter, new Incumbent(), 0);
            SearchContext run = search.begin(pairing, Long.MAX_VALUE);
            List<String> results = new ArrayList<>();
            Outcome outcome = search.attempt(pairing, () -> {
                TaskRunner taskRunner = run.taskRunner(use, ((Splittable) pairing.algorithm()).tree(use, run));
                tasks.forEach(task -> results.add(taskRunner.run(task, lines, meter)));
                return SearchRunner.DONE;
            });
            if (results.size() < tasks.size()) {
                throw new LimitReached(outcome.reason());
            }
            return results;
        });
    }

    /**
     * The algorithm that will run, or an {@link InputException} if its search cannot be split. {@code auto} is accepted
     * only where it gives the instance as it is to one such algorithm, with no node limit.
     */
    @SuppressWarnings("ReferenceEquality") // A variant of the problem may be equal to it.
    public Pairing pairing() {
        Job job = use == Use.COUNT ? Job.COUNT : Job.SOLVE;
        Pairing pairing = runner.selector().first(problem, job);
        if (runner.listener().isTracing()) {
            throw new InputException("a traced search cannot be resumed or spread over a cluster");
        }
        boolean runsAlone = pairing.problem() == problem && (job == Job.COUNT || pairing.nodeLimit() == Long.MAX_VALUE);
        if (runsAlone && splits(pairing.algorithm(), pairing.algorithmOptions())) {
            return pairing;
        }
        List<String> others = runner.selector().fitting(problem.views(), job).stream()
                .filter(algorithm -> splits(algorithm, Options.parse(algorithm.options(), Map.of())))
                .map(Algorithm::name)
                .toList();
        String name =
                runner.selector().isAuto() ? Catalog.AUTO : pairing.algorithm().name();
        throw new InputException(name + (others.contains(name) ? " with these options" : "") + " cannot split this "
                + (job == Job.COUNT ? "count" : "search")
                + " into tasks, so it cannot be resumed or spread over a cluster. "
                + (others.isEmpty() ? "No installed algorithm can." : "These can: " + String.join(", ", others)));
    }

    private boolean splits(Algorithm algorithm, Options options) {
        return algorithm instanceof Splittable splittable && splittable.splits(use, options);
    }

    /** Adds to {@code defaults} the names of the identity's options that the user did not give. */
    private SearchIdentity identity(Pairing pairing, Set<String> defaults) {
        Puzzle puzzle = runner.puzzle();
        Map<String, String> options = new HashMap<>();
        addOptions("puzzle.", puzzle, pairing.puzzleOptions(), options, defaults);
        addOptions("algo.", pairing.algorithm(), pairing.algorithmOptions(), options, defaults);
        Heuristic heuristic =
                puzzle instanceof PuzzleWithHeuristics decorated ? decorated.chosen(pairing.puzzleOptions()) : null;
        Catalog catalog = runner.catalog();
        long code = 31 * (31 * catalog.digestOf(puzzle) + catalog.digestOf(pairing.algorithm()))
                + (heuristic == null ? 0 : catalog.digestOf(heuristic));
        return new SearchIdentity(
                Option.word(use), puzzle.name(), pairing.algorithm().name(), instance, options, Long.toHexString(code));
    }

    private static void addOptions(
            String prefix, Plugin plugin, Options values, Map<String, String> options, Set<String> defaults) {
        values.texts().forEach((name, text) -> options.put(prefix + name, text));
        for (Option<?> option : plugin.options()) {
            if (!values.isGiven(option)) {
                defaults.add(prefix + option.name());
            }
        }
    }
}
