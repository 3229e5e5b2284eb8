package unpuzzle.cube;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.plugin.Budget;

/**
 * Kociemba's two-phase method. The first phase lists ever longer ways to orient the cube, and {@link PhaseTwo} tries to
 * finish each within what is left. It takes turns over six versions of the cube, the three axes and their inverses,
 * since one of them usually has a short first phase.
 */
final class TwoPhaseSearch {
    static final int LONGEST = 30;
    /** A solution of up to one more turn than this is always a shortest one. */
    private static final int DEPTH_ALWAYS_FINISHED = 8;
    /** Another first phase costs less than a longer second one. */
    private static final int LONGEST_SECOND_PHASE = 11;

    /** After a shorter one, the second may be that much longer. */
    private static final int SHORT_FIRST_PHASE = 3;

    private static final int MOVES = Pieces.MOVES;
    private static final char[] TWISTS = Orientation.TWISTS.moves.after;
    private static final char[] FLIPS = Orientation.FLIPS.moves.after;
    private static final char[] SLICES = Orientation.SLICES.moves.after;
    private static final int[] BESIDE = Grip.BESIDE.moves;
    /** Sets of moves, as bits. By move: those that may follow it. */
    private static final int[] FOLLOWERS = IntStream.range(0, MOVES)
            .map(last -> IntStream.range(0, MOVES)
                    .map(move -> Pieces.mayFollow(last, move) ? 1 << move : 0)
                    .sum())
            .toArray();

    private static final int ALL = (1 << MOVES) - 1;
    /** A first phase that ended with a move of the second would have been oriented before it. */
    private static final int ENDINGS =
            ALL - Arrays.stream(PhaseTwo.MOVES).map(move -> 1 << move).sum();

    private record Version(Grip grip, boolean inverted, Pieces cube, Pieces beside) {}

    private final Budget budget;
    private final Orientation orientation;
    private final int[] path = new int[LONGEST + 1];
    private final PhaseTwo phaseTwo;
    private final List<Version> versions = new ArrayList<>();
    /** The cube after each move of the path, of which the first {@code known} are up to date. */
    private final Pieces[] cubes = new Pieces[LONGEST + 1];

    private int known;
    private Version version;
    private int depth;
    private int longest;
    private boolean improving;
    private Consumer<List<Turn>> listener = turns -> {};
    private @Nullable List<Turn> best;

    TwoPhaseSearch(Stickers stickers, Budget budget) {
        this.budget = budget;
        orientation = new Orientation(Metric.HTM, budget);
        phaseTwo = new PhaseTwo(path, budget);
        Arrays.setAll(cubes, made -> new Pieces());
        for (Grip grip : Grip.AXES) {
            Pieces cube = grip.see(stickers);
            add(grip, false, cube);
            add(grip, true, cube.inverse());
        }
        version = versions.get(0);
    }

    /** A symmetric cube looks the same in several. */
    private void add(Grip grip, boolean inverted, Pieces cube) {
        for (Version other : versions) {
            if (other.cube().isSameAs(cube)) {
                return;
            }
        }
        versions.add(new Version(grip, inverted, cube, Grip.BESIDE.see(cube.stickers())));
    }

    /**
     * A solution of at most so many turns, if there is one.
     *
     * @param keepImproving whether to go on until the best is proved to be a shortest one
     * @param eachBetter hears of every solution, each shorter than the last
     */
    Optional<List<Turn>> solve(int maxLength, boolean keepImproving, Consumer<List<Turn>> eachBetter) {
        longest = maxLength;
        improving = keepImproving;
        listener = eachBetter;
        for (depth = 0; !isExhausted(); depth++) {
            for (Version next : versions) {
                if (isSatisfied() || searchVersion(next)) {
                    return Optional.ofNullable(best);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /**
     * Whether no shorter solution is left. A solution's last turn is a move of the second phase on its own axis, so
     * first phases up to some depth cover every solution that is one turn longer.
     */
    private boolean isExhausted() {
        return longest < 0 || (depth > 0 && depth >= longest);
    }

    /** Past some length, the limit on the second phase may have passed over a shorter solution. */
    boolean hasProvedShortest() {
        return isExhausted() && longest <= LONGEST_SECOND_PHASE + SHORT_FIRST_PHASE;
    }

    private boolean isSatisfied() {
        return best != null && !improving && depth > DEPTH_ALWAYS_FINISHED;
    }

    /** This and the next two return true to end the search. */
    private boolean searchVersion(Version next) {
        version = next;
        cubes[0] = next.cube();
        known = 0;
        int twist = Coordinate.TWIST.of(next.cube());
        int flip = Coordinate.FLIP.of(next.cube());
        int slice = Coordinate.SLICE.of(next.cube());
        if (depth == 0) {
            return (twist | flip | slice) == 0 && finish();
        }
        return orientation.withoutSlice(twist, flip) <= depth
                && orient(
                        twist,
                        flip,
                        slice,
                        Coordinate.TWIST.of(next.beside()),
                        Coordinate.FLIP.of(next.beside()),
                        depth,
                        ALL);
    }

    /** Each pass over the moves has no branch, so that its cache misses overlap. */
    private boolean orient(int twist, int flip, int slice, int twistBeside, int flipBeside, int left, int allowed) {
        budget.spend(1, Integer.bitCount(allowed));
        int promising = 0;
        for (int rest = left == 1 ? allowed & ENDINGS : allowed; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            promising |= (orientation.withoutSlice(TWISTS[twist * MOVES + move], FLIPS[flip * MOVES + move]) - left)
                    >>> 31
                    << move;
        }
        int open = 0;
        for (int rest = promising; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            int near = (orientation.withSlice(
                                    TWISTS[twist * MOVES + move],
                                    FLIPS[flip * MOVES + move],
                                    SLICES[slice * MOVES + move])
                            - left)
                    & (orientation.withoutSlice(
                                    TWISTS[twistBeside * MOVES + BESIDE[move]],
                                    FLIPS[flipBeside * MOVES + BESIDE[move]])
                            - left);
            open |= near >>> 31 << move;
        }
        for (; open != 0; open &= open - 1) {
            int move = Integer.numberOfTrailingZeros(open);
            path[depth - left] = move;
            known = Math.min(known, depth - left);
            if (left == 1
                    ? finish()
                    : orient(
                            TWISTS[twist * MOVES + move],
                            FLIPS[flip * MOVES + move],
                            SLICES[slice * MOVES + move],
                            TWISTS[twistBeside * MOVES + BESIDE[move]],
                            FLIPS[flipBeside * MOVES + BESIDE[move]],
                            left - 1,
                            FOLLOWERS[move])) {
                return true;
            }
        }
        return false;
    }

    private boolean finish() {
        for (; known < depth; known++) {
            cubes[known + 1].become(cubes[known], path[known]);
        }
        int length = phaseTwo.solve(
                cubes[depth],
                depth,
                Math.min(
                        longest - depth,
                        depth < SHORT_FIRST_PHASE ? LONGEST_SECOND_PHASE + SHORT_FIRST_PHASE : LONGEST_SECOND_PHASE));
        if (length < 0) {
            return false;
        }
        List<Turn> turns = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            turns.add(Pieces.turn(
                    version.grip().usersMoves[version.inverted() ? Pieces.inverse(path[length - 1 - i]) : path[i]]));
        }
        best = turns;
        longest = length - 1;
        listener.accept(turns);
        return isSatisfied() || isExhausted();
    }
}
