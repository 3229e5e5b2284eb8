package unpuzzle.cube;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;

/** Names what is wrong with a cube's corners or its edges. Each check is given a way to describe a place. */
final class Faults {
    private Faults() {}

    /** A piece that no cube has, which is negative, or one that is there twice. */
    static Optional<String> stranger(int[] pieces, String kind, IntFunction<String> describe) {
        for (int place = 0, seen = 0; place < pieces.length; seen |= 1 << pieces[place++]) {
            if (pieces[place] < 0) {
                return Optional.of("the " + kind + " at " + describe.apply(place) + " is an impossible piece: no "
                        + kind + " has those colours" + (kind.equals("edge") ? "" : " in that order"));
            }
            if ((seen & 1 << pieces[place]) != 0) {
                int earlier = Arrays.stream(pieces).boxed().toList().indexOf(pieces[place]);
                return Optional.of("the " + kind + "s at " + describe.apply(earlier) + " and " + describe.apply(place)
                        + " are the same piece");
            }
        }
        return Optional.empty();
    }

    /** Turning any one piece back would mend the cube, so one is named only where it alone stands out. */
    static Optional<String> twist(int[] twists, int sides, String kind, IntFunction<String> describe) {
        int sum = 0;
        int twisted = 0;
        int last = 0;
        for (int place = 0; place < twists.length; place++) {
            sum += twists[place];
            twisted += twists[place] == 0 ? 0 : 1;
            last = twists[place] == 0 ? last : place;
        }
        if (sum % sides == 0) {
            return Optional.empty();
        }
        String which =
                twisted == 1 ? "the " + kind + " at " + describe.apply(last) : sides == 2 ? "an edge" : "a corner";
        String how = sides == 2 ? "flipped" : sum % 3 == 1 ? "twisted clockwise" : "twisted anticlockwise";
        return Optional.of(which + " is " + how + " in its place, which no turns can undo");
    }
}
