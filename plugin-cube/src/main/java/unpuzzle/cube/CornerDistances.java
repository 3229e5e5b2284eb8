package unpuzzle.cube;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The corners heuristic. A turn moves four corners by one step each, so a quarter of their summed distances is
 * admissible.
 */
final class CornerDistances {
    private static final CornerDistances QUARTER_TURNS = new CornerDistances(Metric.QTM, Faces.URF);
    private static final CornerDistances HALF_TURNS = new CornerDistances(Metric.HTM, Faces.URF);
    private static final Map<Metric, CornerDistances> OF_FULL_CUBE = new ConcurrentHashMap<>();

    /** A corner's fewest turns home, by piece, place and twist. */
    private final byte[] distances = new byte[8 * 8 * 4];

    private CornerDistances(Metric metric, Faces faces) {
        List<Corners> effects = new ArrayList<>();
        for (Turn turn : faces.turns(metric)) {
            effects.add(Corners.effectOf(turn));
        }
        Arrays.fill(distances, Byte.MAX_VALUE);
        for (int piece = 0; piece < Corners.NAMES.size(); piece++) {
            reach(piece, piece, 0, 0, effects);
        }
    }

    static CornerDistances in(Metric metric) {
        return metric == Metric.QTM ? QUARTER_TURNS : HALF_TURNS;
    }

    static CornerDistances ofFullCube(Metric metric) {
        return OF_FULL_CUBE.computeIfAbsent(metric, each -> new CornerDistances(each, Faces.ALL));
    }

    /** Turns can be undone, so the distance from home is the distance to it. */
    private void reach(int piece, int place, int twist, int distance, List<Corners> effects) {
        if (distance >= distances[index(piece, place, twist)]) {
            return;
        }
        distances[index(piece, place, twist)] = (byte) distance;
        for (Corners effect : effects) {
            int next = 0;
            while (effect.pieces[next] != place) {
                next++;
            }
            reach(piece, next, (twist + effect.twists[next]) % 3, distance + 1, effects);
        }
    }

    private static int index(int piece, int place, int twist) {
        return (place * 8 + piece) * 4 + twist;
    }

    int estimate(int arrangement, int twist) {
        int pieces = PocketCoordinates.PIECES[arrangement];
        int twists = PocketCoordinates.PIECE_TWISTS[twist];
        int sum = 0;
        for (int place = 0; place < Corners.MOVING; place++) {
            sum += distances[
                    index(PocketCoordinates.digit(pieces, place), place, PocketCoordinates.digit(twists, place))];
        }
        return (sum + 3) / 4;
    }

    int estimate(Pieces cube) {
        int sum = 0;
        for (int place = 0; place < cube.corners.length; place++) {
            sum += distances[index(cube.corners[place], place, cube.twists[place])];
        }
        return (sum + 3) / 4;
    }
}
