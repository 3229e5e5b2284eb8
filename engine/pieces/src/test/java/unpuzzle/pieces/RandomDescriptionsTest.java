package unpuzzle.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Status;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.path.Ranked;
import unpuzzle.engine.path.Reversible;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.pieces.RandomPuzzle.Family;
import unpuzzle.testkit.PuzzleCheck;

/** Everything that the kit derives, against brute force. */
class RandomDescriptionsTest {
    private static final int SEEDS = Integer.getInteger("seeds", Boolean.getBoolean("thorough") ? 25 : 8);

    static Stream<Arguments> descriptions() {
        return Stream.of(Family.values())
                .flatMap(family -> LongStream.range(0, SEEDS).mapToObj(seed -> Arguments.of(family, seed)));
    }

    static LongStream groups() {
        return LongStream.range(1000, 1000 + 2 * SEEDS);
    }

    /**
     * Small tables hold only some of the pieces, so that sums, symmetric look-ups and inverse ones all come into play.
     */
    private static Map<String, String> smallTables(long seed) {
        return Map.of("table-size", List.of("12", "40", "200", "1500").get((int) seed % 4));
    }

    @ParameterizedTest
    @MethodSource("descriptions")
    void searchesFindTheTrueDistance(Family family, long seed) {
        RandomPuzzle puzzle = new RandomPuzzle(family, seed);
        Described described = new Described(puzzle.pieces);
        for (List<String> start : List.of(puzzle.scrambled(), puzzle.shuffled())) {
            String text = String.join(" ", start);
            Map<List<String>, Integer> distances = puzzle.distances(start);
            int distance = distances.get(start);
            Problem problem = described.solver("bfs").read(text);
            for (String algorithm : List.of(Engine.AUTO, "bfs", "astar", "idastar", "bidirectional", "table")) {
                boolean fits = switch (algorithm) {
                    case "bidirectional" -> problem.views().offers(Reversible.class);
                    case "table" -> problem.views().offers(Ranked.class);
                    case "idastar" -> distance >= 0 && distance <= 12;
                    default -> true;
                };
                if (fits) {
                    Result result =
                            described.solver(algorithm, smallTables(seed)).solve(text);
                    assertThat(result.status() == Status.UNSOLVABLE ? -1 : result.isOptimal() ? result.cost() : -2)
                            .as("%s on %s", algorithm, text)
                            .isEqualTo(distance);
                }
            }
            if (problem.whyUnsolvable().isEmpty()) {
                assertThat(described.solver("bfs").explore(problem, 1).layers().stream()
                                .mapToLong(Long::longValue)
                                .sum())
                        .isEqualTo(distances.size());
            }
        }
    }

    /** The contract checks try the estimate of every state, the pruning, the keys and the ranks. */
    @ParameterizedTest
    @MethodSource("descriptions")
    void nothingOverestimatesAndNoOptimalPathIsLost(Family family, long seed) {
        RandomPuzzle puzzle = new RandomPuzzle(family, seed);
        PuzzleCheck check = PuzzleCheck.of(new Described(puzzle.pieces)).instance(String.join(" ", puzzle.scrambled()));
        smallTables(seed).forEach(check::option);

        check.run().assertPassed();
    }

    /** A depth-first search gets its estimates by other code than the rest, which must agree with it. */
    @ParameterizedTest
    @MethodSource("descriptions")
    void estimatesAlongAPathAreThoseOfItsStates(Family family, long seed) {
        RandomPuzzle puzzle = new RandomPuzzle(family, seed);
        Solver solver = new Described(puzzle.pieces).solver("idastar", smallTables(seed));
        Problem problem = solver.read(String.join(" ", puzzle.scrambled()));
        solver.withBudget("test", budget -> {
            Pruned space = problem.views().open(Pruned.class, budget);
            space.estimate();
            compareEstimates(space, space.rootContext(), 100, new Random(seed));
            return space;
        });
    }

    private static void compareEstimates(Pruned space, int context, int depth, Random random) {
        int ceiling = random.nextInt(8) - 1;
        int[] moves = space.branches(context);
        int descent = depth == 0 || moves.length == 0 ? -1 : random.nextInt(moves.length);
        for (int i = 0; i < moves.length; i++) {
            int exact = space.estimateAfter(moves[i]);
            assertThat(space.estimateAfter(moves[i], ceiling)).isBetween(Math.min(exact, ceiling + 1), exact);
            if (i == descent) {
                int next = space.follow(context, moves[i]);
                int token = space.apply(moves[i]);
                compareEstimates(space, next, depth - 1, random);
                space.undo(moves[i], token);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("groups")
    void theGroupCountsStatesDecidesSolvabilityAndSolves(long seed) {
        RandomPuzzle puzzle = new RandomPuzzle(Family.GROUP, seed);
        Solver solver = new Described(puzzle.pieces).solver("factorise");
        for (List<String> start : List.of(puzzle.scrambled(), puzzle.shuffled(), puzzle.shuffled())) {
            Map<List<String>, Integer> distances = puzzle.distances(start);
            Problem problem = solver.read(String.join(" ", start));

            assertThat(problem.replay().facts()).containsEntry("states", Integer.toString(distances.size()));
            assertThat(problem.whyUnsolvable().isPresent()).isEqualTo(distances.get(start) < 0);
            assertThat(solver.solve(problem, 0).status())
                    .isEqualTo(distances.get(start) < 0 ? Status.UNSOLVABLE : Status.SOLVED);
            assertThat(distances)
                    .containsKey(RandomPuzzle.words(problem.randomPosition(new Random(seed))
                            .orElseThrow()
                            .text()));
        }
    }
}
