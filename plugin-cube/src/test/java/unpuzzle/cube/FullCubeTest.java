package unpuzzle.cube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import unpuzzle.cube.coordinate.Coordinate;
import unpuzzle.cube.model.Cube;
import unpuzzle.cube.model.Facelets;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Status;
import unpuzzle.engine.path.Space;
import unpuzzle.engine.path.Tiled;
import unpuzzle.engine.path.Tiles;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.text.Palette;
import unpuzzle.testkit.Readings;

@Timeout(300)
class FullCubeTest {
    private static final int NEAR_CUBES = Boolean.getBoolean("thorough") ? 60 : 18;

    private static final Solver AUTO = Cubes.solver("auto", "size", "3");
    private static final Solver OPTIMAL = Cubes.solver("idastar", "size", "3");

    private static String stickers(String scramble) {
        return AUTO.read(scramble).replay().text();
    }

    private static Solver.Builder twoPhase() {
        return Engine.load().solver("cube", "two-phase").puzzleOption("size", "3");
    }

    @ParameterizedTest
    @CsvSource({"faces, urf", "heuristic, exact"})
    void anOptionOfThePocketCubeIsRefusedByItsOwnName(String option, String value) {
        assertThatThrownBy(
                        () -> Cubes.solver("auto", "size", "3", option, value).read("R U"))
                .hasMessage("--" + option + " " + value + " is for the 2x2x2, and this is a 3x3x3");
    }

    /** OEIS A080601 and A080602. */
    @ParameterizedTest
    @CsvSource({"htm, 18, 243, 3240, 43239", "qtm, 12, 114, 1068, 10011"})
    void theFirstLayersAreThePublishedOnes(String metric, long first, long second, long third, long fourth) {
        Solver solver = Engine.load()
                .solver("cube", "bfs")
                .puzzleOption("size", "3")
                .puzzleOption("metric", metric)
                .puzzleOption("heuristic", "corners")
                .nodeLimit(100_000)
                .build();
        assertThat(solver.explore(solver.read("x"), 1).layers()).startsWith(1L, first, second, third, fourth);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"M, R L' x'", "E, U D' y'", "S, F' B z", "r, L x", "Dw2, U2 y2", "b', F' z", "(R U)105, x4"})
    void slicesAndWideTurnsAreFaceTurnsAndRotations(String typed, String plain) {
        assertThat(stickers(typed)).isEqualTo(stickers(plain));
    }

    /** The solver's replay moves stickers, so each solution here is checked by other code than found it. */
    @Test
    void randomCubesTakeAtMost21MovesInAnyColoursAndRotation() {
        Set<String> seen = new HashSet<>();
        for (int seed = 0; seed < 100; seed++) {
            Problem made = AUTO.generate(seed);
            assertThat(stickers(made.text())).isEqualTo(made.replay().text());
            Facelets held = new Facelets(
                    stickers(made.text() + " " + "xyzMES".charAt(seed % 6)).replace(" ", ""));
            Replay cube = AUTO.read(held.recoloured(
                                    Facelets.COLOURS,
                                    List.of("URFDLB", "WRGBOY", "PKGYOB").get(seed % 3))
                            .text())
                    .replay();
            assertThat(AUTO.solve(seed % 2 == 0 ? cube.text() : cube.board(Palette.PLAIN))
                            .cost())
                    .isBetween(15L, 21L);
            seen.add(made.text());
        }
        assertThat(seen).hasSize(100);
    }

    @Test
    void aRandomCubeHasEachPieceAnywhereAboutEquallyOften() {
        RandomGenerator random = new SplittableRandom(1);
        Map<List<Integer>, Integer> counts = new HashMap<>();
        for (int i = 0; i < 9600; i++) {
            Tiles tiles = Cube.of(Coordinate.randomCube(random).facelets()).tiles();
            IntStream.range(0, 20).forEach(place -> counts.merge(List.of(place, tiles.tile(place)), 1, Integer::sum));
        }
        assertThat(counts.values()).hasSize(20 * 24).allMatch(count -> Math.abs(count - 400) < 90);
    }

    @Test
    void nearCubesGetTheLengthThatASearchWithNoHeuristicFinds() {
        Random random = new Random(1);
        Solver blind = Cubes.solver("bidirectional", "size", "3", "heuristic", "corners");
        for (int i = 0; i < NEAR_CUBES; i++) {
            String scramble = Cubes.scramble(random, 1 + i % 9);
            scramble = i % 4 == 0 ? scramble.replace("'", "2") : scramble;
            long best = blind.solve(scramble).cost();
            for (Result result : List.of(AUTO.solve(scramble), OPTIMAL.solve(scramble))) {
                assertThat(List.of(result.cost(), result.isOptimal()))
                        .as(scramble)
                        .containsExactly(best, true);
            }
        }
    }

    @Test
    void quarterTurnSolutionsAreOptimalForNearCubesAndNeverHaveHalfTurns() {
        Solver quarters = Cubes.solver("auto", "size", "3", "metric", "qtm");
        assertThat(quarters.solve("R2 U' M F2").cost()).isEqualTo(7);
        Result far = Cubes.solver("two-phase", "size", "3", "metric", "qtm")
                .solve(AUTO.generate(1).text());
        assertThat(far.steps()).hasSize((int) far.cost()).noneMatch(step -> step.contains("2"));
        assertThat(far.isOptimal()).isFalse();
    }

    @Test
    void aTimeLimitIsSpentOnShorterAnswersAndAnyLimitReportsTheBest() {
        String cube = AUTO.generate(3).text();
        Result better = twoPhase()
                .timeLimit(Duration.ofHours(1))
                .nodeLimit(20_000_000)
                .build()
                .solve(cube);
        assertThat(better.status()).isEqualTo(Status.SOLVED);
        assertThat(better.cost()).isLessThan(AUTO.solve(cube).cost());
        assertThat(twoPhase()
                        .algorithmOption("max-length", "20")
                        .build()
                        .solve(cube)
                        .cost())
                .isBetween(15L, 20L);
        assertThat(twoPhase()
                        .algorithmOption("max-length", "8")
                        .build()
                        .solve(cube)
                        .status())
                .isEqualTo(Status.GAVE_UP);
    }

    @ParameterizedTest
    @CsvSource({
        "8 9 20, the corner at URF (RGW) is twisted",
        "7 19, the edge at UF (GW) is flipped",
        "10 19, the edges at UR (WG) and UF (WR) are swapped",
        "9 20, the corner at URF (WGR) is an impossible piece",
        "19 28, the edge at UF (WY) is an impossible piece",
        "4 9, two centres have the same colour",
        "49 36, two centres have the same colour",
        "13 40, are two centres swapped"
    })
    void eachFaultIsNamed(String cycle, String fault) {
        int[] places = Stream.of(cycle.split(" ")).mapToInt(Integer::parseInt).toArray();
        char[] letters = Facelets.solved(3).letters().toCharArray();
        IntStream.range(0, places.length)
                .forEach(i -> letters[places[i]] = Facelets.solved(3).at(places[(i + 1) % places.length]));
        Result result = AUTO.solve(new String(letters));
        assertThat(result.status()).isEqualTo(Status.UNSOLVABLE);
        assertThat(result.reason()).contains(fault);
    }

    @Test
    void aNetWithADamagedRowIsOneErrorAndFacesMayBeBlocks() {
        Replay cube = AUTO.read("R U F'").replay();
        for (int row = 0; row < 9; row++) {
            String[] lines = cube.board(Palette.PLAIN).split("\n", 0);
            lines[row] += "W";
            assertThat(Readings.of(AUTO, String.join("\n", lines)))
                    .singleElement()
                    .asString()
                    .contains("this row of the cube needs");
        }
        assertThat(Readings.of(AUTO, cube.text().replace(" ", "\n").replaceAll("\\w{3}", "$0\n")))
                .containsExactly(cube.text());
    }

    @Test
    void aWrongCountIsAnInputError() {
        assertThatThrownBy(() -> AUTO.read(stickers("R").replaceFirst("B", "W")))
                .hasMessageContaining("10 of 'W', 8 of 'B'");
        assertThatThrownBy(() -> AUTO.read(stickers("R").substring(1)))
                .hasMessageContaining("53 stickers, but a 3x3x3 has 54");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "3"})
    void theDistanceToAGoalIsTheNumberOfTurnsFromIt(String size) {
        Random random = new Random(2);
        for (int i = 0; i < 8; i++) {
            String goal = Cubes.scramble(random, 20) + " y";
            Solver plain = Cubes.solver("auto", "size", size, "metric", "htm");
            String pattern = i % 2 == 0 ? goal : plain.read(goal).replay().text();
            Solver solver = Cubes.solver("auto", "size", size, "metric", "htm", "goal", pattern);
            assertThat(solver.solve(goal + " x R U2 F'").cost()).isEqualTo(3);
            assertThat(solver.solve("R").end()).isNotEqualTo(plain.solve("R").end());
        }
    }

    @Test
    void aScrambleAsAGoalTakesTheCubesOwnColours() {
        String letters =
                Facelets.solved(3).recoloured(Facelets.COLOURS, "WRGBOY").text();
        assertThat(Cubes.solver("auto", "goal", "checkerboard").solve(letters).cost())
                .isEqualTo(6);
        assertThatThrownBy(() -> Cubes.solver("auto", "goal", stickers("R")).read(letters))
                .hasMessageContaining("different colour schemes");
    }

    @Test
    void outsideHeuristicsSeeTheSamePiecesInTheViewAndTheReferee() {
        Problem problem =
                Cubes.solver("auto", "size", "3", "heuristic", "corners").read("M y");
        Space space = problem.views().open(Space.class, null);
        Replay referee = problem.replay();
        new Random(1).ints(100, 0, space.maxMoves()).forEach(move -> {
            referee.play(space.step(move));
            space.apply(move);
            assertThat(IntStream.range(0, 20).map(((Tiled) space).tiles()::tile).toArray())
                    .isEqualTo(IntStream.range(0, 20)
                            .map(((Tiled) referee).tiles()::tile)
                            .toArray());
        });
    }
}
