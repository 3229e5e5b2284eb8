package unpuzzle.cube;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Example;
import unpuzzle.engine.plugin.Generator;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Spelling;

/** The 2x2x2 cube. */
public final class CubePuzzle implements Generator {
    static final Option<Integer> SIZE = Option.of("size", "2", "Pieces along an edge", CubePuzzle::size);
    static final Option<Metric> METRIC = Option.choice(
                    "metric", "With qtm a half turn is two steps; with htm, one", Metric.class)
            .withDefault("qtm");
    static final Option<Faces> FACES = Option.choice(
                    "faces",
                    "The faces that searches turn. U, R and F are enough; all six is how many courses count nodes",
                    Faces.class)
            .withDefault("urf");
    static final Option<Heuristic> HEURISTIC = Option.choice(
                    "heuristic",
                    "corners: each corner's fewest turns to be right in place and twist, summed, divided by 4 and rounded up."
                            + " pdb: the greater of two small tables, for places and for twists. exact: the true distance",
                    Heuristic.class)
            .withDefault("corners");
    static final Option<CubeReader.Form> READ = Option.choice(
            "read", "How to take the input. By default, 24 bare letters are stickers", CubeReader.Form.class);

    private static int size(String text) {
        if (!List.of("2", "2x2", "2x2x2").contains(text)) {
            throw new InputException(Spelling.quote(text) + " is not a size of this cube, which is the 2x2x2");
        }
        return 2;
    }

    @Override
    public String name() {
        return "cube";
    }

    @Override
    public String summary() {
        return "The 2x2x2 Rubik's cube, from a scramble or its stickers";
    }

    @Override
    public String description() {
        return """
                Solved is one colour on each face, held any way up. Steps are turns of the faces as you hold the
                cube: R is a clockwise quarter turn of the right face, R' the reverse, and R2 a half turn. A cube
                that no turns can solve is recognised at once, with its fault.

                Input, a cube to a line:
                  L D' R' F R D'                   a scramble, from white on top and green in front
                  x Rw (R U)3 [R, U] [F: R]        rotations, wide turns, repeats, commutators, conjugates
                  R2F2R’ Ri U2'                    no spaces, curly primes, i for a prime
                  3. 4.21 R U2 F'                  a numbered line, or one of csTimer's; its CSV reads too
                  WWWW RRRR GGGG YYYY OOOO BBBB    stickers as colours or face letters: the faces in the
                                                   order U R F D L B, each row by row; or six lines that are a net:
                       U
                    L  F  R  B
                       D""";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(SIZE, METRIC, FACES, HEURISTIC, READ);
    }

    @Override
    public List<Example> examples() {
        return List.of(
                Example.of("scramble", "6 turns in either metric", "L D' R' F R D'"),
                Example.of("short", "5 quarter turns, or 3 with --metric htm", "L' B' U' D L' F B"),
                Example.of("stickers", "a cube given by its stickers", "OWGG OBRR WWGY RBYB GROY OYWB"),
                Example.of("twisted", "one corner twisted in place: impossible", "WWWG WRRR GRGG YYYY OOOO BBBB"));
    }

    @Override
    public boolean mayBeTitle(Input input) {
        return CubeReader.mayBeTitle(requireNonNull(input.peek(0)));
    }

    @Override
    public Problem read(Input input, Options options) {
        Stickers start = CubeReader.read(input, options.find(READ).orElse(null));
        return problem(start, options);
    }

    @Override
    public Problem generate(Options options, RandomGenerator random, Budget budget) {
        return problem(
                Corners.stickersOf(random.nextInt(Coordinates.ARRANGEMENTS), random.nextInt(Coordinates.TWISTS)),
                options);
    }

    @Override
    public Optional<Problem> solved(Options options) {
        return Optional.of(problem(Stickers.SOLVED, options));
    }

    private static Problem problem(Stickers start, Options options) {
        return new CubeProblem(start, options.get(METRIC), options.get(FACES), options.get(HEURISTIC));
    }
}
