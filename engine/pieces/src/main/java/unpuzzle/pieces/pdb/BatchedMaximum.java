package unpuzzle.pieces.pdb;

import java.util.Arrays;
import java.util.stream.IntStream;
import unpuzzle.engine.table.DistanceTable;
import unpuzzle.pieces.model.State;

/**
 * Estimates for a maximum of tables. It takes one look-up at a time for all the children that are still under the
 * ceiling, so that their cache misses overlap. It begins with the look-ups that were highest for the parent, since
 * those cut off the most children.
 */
final class BatchedMaximum extends PathEstimator {
    /** What is known of one state's children. */
    private static final class Frame {
        int[] branches = {};
        boolean isEvaluated;
        long ceiling;

        /** By move: the greatest of its direct look-ups, or {@link #NONE} if it is no branch. */
        int[] estimates = {};

        /** The distances, indexed by {@code move * direct + look-up}. */
        byte[] distances = {};

        /** The move that was applied last. */
        int applied;
    }

    /** How many look-ups of one child are made together. In a larger group, more are made after one has cut it off. */
    private static final int GROUP = 4;

    private final Frame[] frames = new Frame[FRAMES];
    private final ChildRanker childRanker;
    private final int lookups;

    /** The look-ups that are not of the inverse, which come first. The others are made for one child at a time. */
    private final int direct;

    private final int[] order;
    private final int[] survivors;
    private final int[] found;
    private final long[] indexes = new long[GROUP];

    BatchedMaximum(Estimator estimator, State state) {
        super(estimator, state);
        Arrays.setAll(frames, index -> new Frame());
        childRanker = new ChildRanker(estimator.source.rules.slotImages(), moves.length);
        lookups = estimator.lookups.length;
        direct = (int) Arrays.stream(estimator.lookups)
                .filter(lookup -> !lookup.isInverse)
                .count();
        order = IntStream.range(0, direct).toArray();
        survivors = new int[moves.length];
        found = new int[moves.length];
    }

    @Override
    public void onBranches(int[] branches) {
        Frame frame = frames[frame(0)];
        frame.branches = branches;
        frame.isEvaluated = false;
        setKnown(0, true);
    }

    @Override
    public void onApply(int move) {
        frames[frame(0)].applied = move;
        super.onApply(move);
    }

    @Override
    public int estimateAfter(int move, long ceiling) {
        long limit = Math.max(-1, Math.min(ceiling, Estimator.DEAD_END));
        Frame frame = frames[frame(0)];
        if (isKnown(0) && !frame.isEvaluated) {
            evaluate(frame, limit);
        }
        boolean isBatched = isKnown(0) && frame.ceiling == limit && frame.estimates[move] != NONE;
        int best = isBatched ? frame.estimates[move] : 0;
        int next = isBatched ? direct : 0;
        if (best <= ceiling && next < lookups) {
            state.apply(moves[move]);
            for (; next < lookups && best <= ceiling; next += GROUP) {
                best = Math.max(best, maximumOfGroup(next, Math.min(GROUP, lookups - next)));
            }
            state.apply(inverses[move]);
        }
        return best;
    }

    /** Works out all the indexes first, so that the reads are under way at once. */
    private int maximumOfGroup(int first, int count) {
        for (int i = 0; i < count; i++) {
            indexes[i] = estimator.lookups[first + i].index(state);
        }
        int greatest = 0;
        for (int i = 0; i < count; i++) {
            greatest = Math.max(greatest, Estimator.orDeadEnd(estimator.tables[first + i].distance(indexes[i])));
        }
        return greatest;
    }

    private void evaluate(Frame frame, long ceiling) {
        if (frame.estimates.length == 0) {
            frame.estimates = new int[moves.length];
            frame.distances = new byte[moves.length * direct];
        }
        frame.isEvaluated = true;
        frame.ceiling = ceiling;
        Arrays.fill(frame.estimates, NONE);
        int count = 0;
        for (int move : frame.branches) {
            frame.estimates[move] = 0;
            survivors[count++] = move;
        }
        orderLookups(ceiling);
        for (int i = 0; i < direct && count > 0; i++) {
            count = lookUp(order[i], frame, count);
        }
    }

    /** First those that were above the children's ceiling for the current state, then those at it, then the rest. */
    private void orderLookups(long ceiling) {
        Frame parent = frames[frame(-1)];
        if (!isKnown(-1) || !parent.isEvaluated) {
            return;
        }
        int first = parent.applied * direct;
        long above = 0;
        long level = 0;
        for (int lookup = 0; lookup < direct; lookup++) {
            int distance = parent.distances[first + lookup] & 0xFF;
            above |= (ceiling - distance) >>> 63 << lookup;
            level |= (ceiling - 1 - distance) >>> 63 << lookup;
        }
        int at = list(above, order, 0);
        at = list(level & ~above, order, at);
        list(~level & ((1L << direct) - 1), order, at);
    }

    private static int list(long set, int[] out, int from) {
        int at = from;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            out[at++] = Long.numberOfTrailingZeros(rest);
        }
        return at;
    }

    /** Makes one look-up for the survivors, and returns how many are still under the ceiling. */
    private int lookUp(int lookup, Frame frame, int count) {
        long[] ranks = childRanker.ranks(estimator.lookups[lookup], state.slots, survivors, count);
        DistanceTable table = estimator.tables[lookup];
        // Nothing in this loop waits for an entry, so all the reads are under way at once.
        for (int i = 0; i < count; i++) {
            found[i] = table.distance(ranks[i]);
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int move = survivors[i];
            frame.distances[move * direct + lookup] = (byte) found[i];
            int estimate = Math.max(frame.estimates[move], Estimator.orDeadEnd(found[i]));
            frame.estimates[move] = estimate;
            survivors[kept] = move;
            kept += 1 - (int) ((frame.ceiling - estimate) >>> 63);
        }
        return kept;
    }
}
