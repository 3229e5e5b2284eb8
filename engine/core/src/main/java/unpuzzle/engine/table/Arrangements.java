package unpuzzle.engine.table;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * Numbers the orders of a row of things, some of which may be alike, from 0 and in lexicographic order. A thing is its
 * kind, from 0. Immutable.
 *
 * <pre>{@code
 * Arrangements orders = Arrangements.of(1, 1, 3);    // two tiles of their own, and three that are alike
 * long state = orders.rank(new int[] {2, 0, 2, 1, 2});
 * }</pre>
 */
public final class Arrangements {
    private static final int MOST_OFFSETS = 1 << 22;

    private final int kinds;
    private final int length;
    private final long count;

    /** A stock is what is left to place, as one number with a digit for each kind, times the number of kinds. */
    private final int[] strides;

    private final int fullStock;

    /** By stock plus kind: how many orders of the stock begin with a lower kind. */
    private final long[] offsets;

    private Arrangements(int[] counts) {
        kinds = counts.length;
        length = Arrays.stream(counts).sum();
        strides = new int[kinds];
        long stride = kinds;
        for (int kind = 0; kind < kinds && stride <= MOST_OFFSETS; kind++) {
            if (counts[kind] < 0) {
                throw new IllegalArgumentException("a count is negative");
            }
            strides[kind] = (int) stride;
            stride *= counts[kind] + 1L;
        }
        if (kinds == 0 || stride > MOST_OFFSETS) {
            throw new IllegalArgumentException("too many arrangements to number, or none");
        }
        fullStock = (int) stride - kinds;
        offsets = new long[(int) stride];
        long[] orders = new long[offsets.length / kinds];
        orders[0] = 1;
        for (int stock = kinds; stock <= fullStock; stock += kinds) {
            long sum = 0;
            for (int kind = 0; kind < kinds; kind++) {
                offsets[stock + kind] = sum;
                boolean left = stock / strides[kind] % (counts[kind] + 1) > 0;
                sum += left ? orders[(stock - strides[kind]) / kinds] : 0;
                if (sum < 0) {
                    throw new IllegalArgumentException("too many arrangements to number");
                }
            }
            orders[stock / kinds] = sum;
        }
        count = orders[orders.length - 1];
    }

    /**
     * The orders of so many things of each kind.
     *
     * @throws IllegalArgumentException if there are far more than any table could hold
     */
    public static Arrangements of(int... counts) {
        return new Arrangements(counts);
    }

    /** The orders of so many things that all differ. */
    public static Arrangements ofDistinct(int things) {
        int[] counts = new int[things];
        Arrays.fill(counts, 1);
        return new Arrangements(counts);
    }

    /** Puts things into a random order, each order with the same chance. */
    public static void shuffle(int[] things, RandomGenerator random) {
        for (int last = things.length - 1; last > 0; last--) {
            int other = random.nextInt(last + 1);
            int thing = things[last];
            things[last] = things[other];
            things[other] = thing;
        }
    }

    /** Whether an order of the numbers from 0 is an odd number of swaps from the sorted one. */
    public static boolean isOdd(int[] permutation) {
        // A cycle of k things takes k - 1 swaps to put right.
        boolean[] seen = new boolean[permutation.length];
        int swaps = permutation.length;
        for (int first = 0; first < seen.length; first++) {
            swaps -= seen[first] ? 0 : 1;
            for (int place = first; !seen[place]; place = permutation[place]) {
                seen[place] = true;
            }
        }
        return swaps % 2 == 1;
    }

    /** How many orders there are. */
    public long count() {
        return count;
    }

    /** The number of the order at the start of this array. */
    public long rank(int[] things) {
        long rank = 0;
        for (int place = 0, stock = fullStock; place < length; place++) {
            rank += offsets[stock + things[place]];
            stock -= strides[things[place]];
        }
        return rank;
    }

    /** Writes the order with this number to the start of the array. */
    public void unrank(long rank, int[] things) {
        long rest = rank;
        for (int place = 0, stock = fullStock; place < length; place++) {
            // Counted, not searched for, since a search would mispredict at every place.
            int kind = 0;
            for (int other = 1; other < kinds; other++) {
                kind += (int) ((offsets[stock + other] - rest - 1) >>> 63);
            }
            things[place] = kind;
            rest -= offsets[stock + kind];
            stock -= strides[kind];
        }
    }
}
