package unpuzzle.cube;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import unpuzzle.engine.path.Tiles;
import unpuzzle.engine.plugin.Attempt;
import unpuzzle.engine.plugin.Views;
import unpuzzle.engine.table.Arrangements;
import unpuzzle.engine.text.InputException;

/** The 3x3x3, whose centres say which colour belongs where. */
final class FullCube implements Cube {
    /** About 14 quarter turns deep, in a second or two. */
    private static final long OPTIMAL_NODES = 10_000_000;

    /** The view that {@link TwoPhase} needs: the cube, and the metric in which its steps are to be written. */
    record Cube3x3x3(Stickers stickers, Metric metric) {}

    private final Stickers stickers;
    private final Pieces pieces;

    FullCube(Stickers stickers) {
        this.stickers = stickers;
        this.pieces = Pieces.of(stickers);
    }

    @Override
    public Optional<String> fault() {
        return strangePiece()
                .or(() -> Faults.twist(pieces.twists, 3, "corner", this::corner))
                .or(() -> Faults.twist(pieces.flips, 2, "edge", this::edge))
                .or(this::swap);
    }

    private Optional<String> strangePiece() {
        if (stickers.centres().chars().distinct().count() < 6) {
            return Optional.of(
                    "two centres have the same colour: they are " + stickers.centres() + ", in the order U R F D L B");
        }
        if (Arrays.stream(pieces.corners).allMatch(piece -> piece < 0)) {
            return Optional.of("every corner is an impossible piece beside the centres " + stickers.centres()
                    + "; are two centres swapped, or the faces not in the order U R F D L B?");
        }
        return Faults.stranger(pieces.corners, "corner", this::corner)
                .or(() -> Faults.stranger(pieces.edges, "edge", this::edge));
    }

    /** Swapping any two pieces would mend the cube, so two are named only where they alone are out of place. */
    private Optional<String> swap() {
        if (Arrangements.isOdd(pieces.corners) == Arrangements.isOdd(pieces.edges)) {
            return Optional.empty();
        }
        List<String> misplaced = Stream.concat(
                        IntStream.range(0, 8)
                                .filter(place -> pieces.corners[place] != place)
                                .mapToObj(this::corner),
                        IntStream.range(0, 12)
                                .filter(place -> pieces.edges[place] != place)
                                .mapToObj(this::edge))
                .toList();
        String which = misplaced.size() != 2
                ? "two pieces (two edges or two corners)"
                : (Arrangements.isOdd(pieces.corners) ? "the corners at " : "the edges at ")
                        + String.join(" and ", misplaced);
        return Optional.of(which + " are swapped: that parity is one which no turns can undo");
    }

    private String corner(int place) {
        return Corners.describe(stickers, place);
    }

    private String edge(int place) {
        return Pieces.EDGES.get(place) + " (" + stickers.at(stickers.geometry().edges[place]) + ")";
    }

    @Override
    public Views views(Settings settings) {
        return Views.of(FullSpace.class, budget -> {
                    strangePiece().ifPresent(fault -> {
                        throw new InputException(fault);
                    });
                    return new FullSpace(stickers, settings.metric(), settings.heuristic(), budget);
                })
                .and(Cube3x3x3.class, budget -> new Cube3x3x3(stickers, settings.metric()));
    }

    /** Two-phase counts half turns as one, so in quarter turns it proves nothing. */
    @Override
    public List<Attempt> plan(Settings settings) {
        Attempt twoPhase = Attempt.of("two-phase");
        return settings.metric() == Metric.HTM
                ? List.of(twoPhase)
                : List.of(Attempt.of("idastar").within(OPTIMAL_NODES), twoPhase);
    }

    @Override
    public Tiles tiles() {
        return Pieces.asTiles(() -> pieces);
    }

    @Override
    public Map<String, String> facts() {
        return Map.of("centres", stickers.centres());
    }
}
