package unpuzzle.cube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Result;
import unpuzzle.engine.Round;
import unpuzzle.engine.Solver;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.path.Space;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.table.TableCache;

class PocketSpaceTest {
    private static final int SCRAMBLES = Boolean.getBoolean("thorough") ? 25 : 8;

    /** The layers are OEIS A079762 and A079761. */
    @ParameterizedTest
    @CsvSource({
        "qtm, 1 6 27 120 534 2256 8969 33058 114149 360508 930588 1350852 782536 90280 276",
        "htm, 1 9 54 321 1847 9992 50136 227536 870072 1887748 623800 2644"
    })
    void theWholeCubeHasThePublishedLayersAndTheHeuristicNeverOverestimates(String metric, String layers) {
        assumeTrue(Boolean.getBoolean("thorough") || metric.equals("qtm"));
        Packed space = open(metric, "corners");
        Packed patterns = open(metric, "pdb");
        Packed exact = open(metric, "exact");
        int[] moves = new int[space.maxMoves()];
        int[] queue = new int[3_674_160];
        BitSet seen = new BitSet();
        seen.set(0);
        StringJoiner sizes = new StringJoiner(" ");
        long[] key = new long[1];
        int overestimates = 0;
        for (int head = 0, tail = 1, distance = 0; head < tail; distance++) {
            sizes.add(Integer.toString(tail - head));
            for (int end = tail; head < end; head++) {
                key[0] = queue[head];
                space.unpack(key);
                patterns.unpack(key);
                exact.unpack(key);
                overestimates +=
                        Math.max(space.estimate(), patterns.estimate()) > distance || exact.estimate() != distance
                                ? 1
                                : 0;
                for (int i = space.moves(moves) - 1; i >= 0; i--) {
                    key[0] = queue[head];
                    space.packAfter(moves[i], key);
                    if (!seen.get((int) key[0])) {
                        seen.set((int) key[0]);
                        queue[tail++] = (int) key[0];
                    }
                }
            }
        }
        assertThat(sizes).hasToString(layers);
        assertThat(overestimates).isZero();
    }

    private static Packed open(String metric, String heuristic) {
        Solver solver = Cubes.solver("auto", "metric", metric, "heuristic", heuristic);
        return solver.withBudget("test", budget -> solver.read("R R'").views().open(Packed.class, budget));
    }

    @Test
    void theExactHeuristicAndTheTableAlgorithmShareAFile(@TempDir Path folder) throws IOException {
        List<String> warnings = new ArrayList<>();
        for (String algorithm : List.of("table", "idastar")) {
            Solver solver = Engine.load()
                    .solver("cube", algorithm)
                    .puzzleOption("heuristic", "exact")
                    .cacheFolder(folder)
                    .onWarning(warnings::add)
                    .build();
            assertThat(solver.solve("L D' R' F R D'").cost()).isEqualTo(6);
        }
        assertThat(TableCache.files(folder)).hasSize(1);
        assertThat(warnings).isEmpty();
    }

    @Test
    void threadsChangeNeitherTheSolutionNorTheNodesOfCompletedIterations() {
        List<Result> results = IntStream.of(1, 4)
                .mapToObj(threads -> Engine.load()
                        .solver("cube", "ids")
                        .threads(threads)
                        .build()
                        .solve("R U' F R F U' R F' U R' F U R"))
                .toList();
        List<List<Long>> rounds = results.stream()
                .map(result -> result.rounds().stream()
                        .limit(result.cost())
                        .map(Round::generated)
                        .toList())
                .toList();

        assertThat(results.get(1).steps()).isEqualTo(results.get(0).steps());
        assertThat(rounds.get(1)).isEqualTo(rounds.get(0)).anyMatch(nodes -> nodes > 700_000);
    }

    @ParameterizedTest
    @CsvSource({"qtm, urf", "qtm, all", "htm, urf", "htm, all"})
    void movePruningLosesNoOptimalPath(String metric, String faces) {
        Random random = new Random(1);
        for (int i = 0; i < SCRAMBLES; i++) {
            String scramble = Cubes.scramble(random, 1 + i % 4);
            long best = Cubes.solver("bfs", "metric", metric).solve(scramble).cost();
            for (String algorithm : List.of("bfs", "ucs", "ids", "astar", "idastar", "bidirectional", "table")) {
                assertThat(Cubes.solver(algorithm, "metric", metric, "faces", faces)
                                .solve(scramble)
                                .cost())
                        .as("%s on %s", algorithm, scramble)
                        .isEqualTo(best);
            }
        }
    }

    @Test
    void theEstimatesOfStickersAndCoordinatesAgree() {
        Problem problem = Cubes.solver("auto").read("x y");
        Space space = problem.views().open(Space.class, null);
        Replay referee = problem.replay();
        new Random(1).ints(300, 0, space.maxMoves()).forEach(move -> {
            referee.play(space.step(move));
            assertThat(space.estimateAfter(move)).isEqualTo(referee.estimate(null));
            space.apply(move);
        });
    }
}
