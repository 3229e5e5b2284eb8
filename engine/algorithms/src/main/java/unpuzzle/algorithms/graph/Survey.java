package unpuzzle.algorithms.graph;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.path.Ranked;
import unpuzzle.engine.path.Reversible;
import unpuzzle.engine.plugin.Census;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.text.InputException;

/** Breadth-first search with no goal to stop at: counts the states by distance, and draws some at random. */
final class Survey {
    /** A few seconds' worth, and enough for the whole 2x2x2 cube. Longer keys leave room for fewer states. */
    private static final long MOST_WORDS_LISTED = 12_000_000;

    private Survey() {}

    static void explore(Run run, Census census) {
        census.layer(1);
        Ranked ranked = run.offers(Ranked.class) ? run.view(Ranked.class) : null;
        if (ranked != null && RankedLayers.fits(ranked)) {
            exploreRanks(run, ranked, census);
        } else {
            exploreKeys(run, census);
        }
    }

    private static void exploreKeys(Run run, Census census) {
        StateMap map = new StateMap(run);
        while (map.grow(Long.MAX_VALUE)) {
            census.layer(map.size() - map.layerStart());
        }
        Cursor cursor = new Cursor(run.view(Packed.class));
        for (int node = map.layerStart();
                node < map.size() && node - map.layerStart() < census.wantedFarthest();
                node++) {
            census.farthest(cursor.follow(map.keysTo(node)));
        }
        int[] costs = census.wantsHardest() ? map.costsToGoals() : new int[0];
        int hardest = hardest(costs);
        if (hardest >= 0) {
            census.hardest(cursor.follow(map.keysTo(hardest)), costs[hardest]);
        }
    }

    private static int hardest(int[] costs) {
        int hardest = -1;
        for (int node = 0; node < costs.length; node++) {
            if (costs[node] != SearchGraph.UNREACHED && (hardest < 0 || costs[node] > costs[hardest])) {
                hardest = node;
            }
        }
        return hardest;
    }

    private static void exploreRanks(Run run, Ranked space, Census census) {
        long[] start = {space.rank()};
        RankedLayers fromStart = new RankedLayers(run, space.size(), start, census.wantedFarthest());
        for (long states = fromStart.grow(); states > 0; states = fromStart.grow()) {
            census.layer(states);
        }
        Cursor cursor = new Cursor(run.view(Ranked.class));
        for (long rank : fromStart.lastLayer()) {
            census.farthest(cursor.follow(fromStart.keysTo(rank, space)));
        }
        long[] goals = space.goalKeys().stream()
                .mapToLong(key -> {
                    space.unpack(key);
                    return space.rank();
                })
                .filter(fromStart::hasReached)
                .distinct()
                .sorted()
                .toArray();
        if (!census.wantsHardest() || goals.length == 0) {
            return;
        }
        RankedLayers fromGoals = fromStart;
        if (!Arrays.equals(goals, start)) {
            fromGoals = new RankedLayers(run, space.size(), goals, 1);
            while (fromGoals.grow() > 0) {
                run.budget().check();
            }
        }
        census.hardest(cursor.follow(fromStart.keysTo(fromGoals.lastLayer()[0], space)), fromGoals.depth());
    }

    static Optional<Function<RandomGenerator, List<String>>> sample(Run run, OptionalLong distance) {
        Packed space = run.view(Packed.class);
        // From the only goal, a layer is a distance, and the layers beyond are not needed.
        boolean fromTheGoal = distance.isPresent()
                && space.isGoal()
                && space.hasUnitCosts()
                && run.offers(Reversible.class)
                && run.view(Reversible.class).goalKeys().size() == 1;
        long mostStates = MOST_WORDS_LISTED / (space.words() + 2);
        StateMap map = new StateMap(run);
        while (!(fromTheGoal && map.depth() == distance.getAsLong()) && map.grow(mostStates)) {
            if (map.size() > mostStates) {
                return Optional.empty();
            }
        }
        int[] nodes = fromTheGoal ? lastLayer(map, distance.getAsLong()) : solvable(map.costsToGoals(), distance);
        Cursor cursor = new Cursor(run.view(Packed.class));
        return Optional.of(random -> List.copyOf(cursor.follow(map.keysTo(nodes[random.nextInt(nodes.length)]))));
    }

    private static int[] lastLayer(StateMap map, long distance) {
        if (map.depth() != distance) {
            throw noPosition(distance, map.depth());
        }
        return IntStream.range(map.layerStart(), map.size()).toArray();
    }

    /** The nodes that reach a goal; at just this cost, if one is given. */
    private static int[] solvable(int[] costs, OptionalLong distance) {
        int hardest = hardest(costs);
        if (hardest < 0) {
            throw new InputException("the instance to start from is unsolvable");
        }
        int[] nodes = IntStream.range(0, costs.length)
                .filter(node -> costs[node] != SearchGraph.UNREACHED && costs[node] == distance.orElse(costs[node]))
                .toArray();
        if (nodes.length == 0) {
            throw noPosition(distance.orElseThrow(), costs[hardest]);
        }
        return nodes;
    }

    private static InputException noPosition(long distance, long greatest) {
        return new InputException("no position has a distance of " + distance + "; the greatest is " + greatest);
    }
}
