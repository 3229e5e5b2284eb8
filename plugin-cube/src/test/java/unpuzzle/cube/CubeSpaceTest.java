package unpuzzle.cube;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.path.Space;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;

class CubeSpaceTest {
    /** The layers are OEIS A079762 and A079761. */
    @ParameterizedTest
    @CsvSource({
        "qtm, 1 6 27 120 534 2256 8969 33058 114149 360508 930588 1350852 782536 90280 276",
        "htm, 1 9 54 321 1847 9992 50136 227536 870072 1887748 623800 2644"
    })
    void theWholeCubeHasThePublishedLayersAndTheHeuristicNeverOverestimates(String metric, String layers) {
        Packed space =
                Cubes.solver("auto", "metric", metric).read("R R'").views().open(Packed.class, null);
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
                overestimates += space.estimate() > distance ? 1 : 0;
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

    @ParameterizedTest
    @CsvSource({"qtm, urf", "qtm, all", "htm, urf", "htm, all"})
    void pruningLosesNoOptimalPathInAnyGrip(String metric, String faces) {
        Random random = new Random(1);
        for (int i = 0; i < 25; i++) {
            String scramble = Cubes.scramble(random, 1 + i % 4);
            long best = Cubes.solver("bfs", "metric", metric).solve(scramble).cost();
            for (String algorithm : List.of("bfs", "ucs", "ids", "astar", "idastar", "bidirectional")) {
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
            assertThat(space.estimateAfter(move)).isEqualTo(referee.estimate());
            space.apply(move);
        });
    }
}
