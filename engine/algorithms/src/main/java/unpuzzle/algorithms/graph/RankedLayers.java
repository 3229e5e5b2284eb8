package unpuzzle.algorithms.graph;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import unpuzzle.engine.path.Ranked;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Run;

/**
 * Breadth-first search at two bits a state: 0 until it is reached, and then 1 plus its depth modulo 3. A neighbour is
 * at most one deeper or shallower, so that is enough to find the way back. Each layer is a sweep that the cores share.
 */
final class RankedLayers {
    private static final int WORDS_A_STRETCH = 1 << 11;
    private static final long LOW_BITS = 0x5555555555555555L;
    private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);

    private final Run run;
    private final long size;
    private final long[] marks;
    private final long[] roots;
    private final Map<Thread, Ranked> spaces = new ConcurrentHashMap<>();
    /** By mark: how many states have it. */
    private final long[] marked = new long[4];

    private final int kept;
    private LeastRanks newest;
    private int depth;

    /** The roots are sorted and distinct. Of the last layer, it keeps so many ranks. */
    RankedLayers(Run run, long size, long[] roots, int kept) {
        this.run = run;
        this.size = size;
        this.roots = roots;
        this.kept = kept;
        run.budget().reserve(Long.BYTES * (size / 32 + 1));
        marks = new long[(int) (size / 32 + 1)];
        newest = new LeastRanks(kept);
        for (long root : roots) {
            claim(root, 1);
            newest.offer(root);
        }
        marked[1] = roots.length;
        marked[0] = size - roots.length;
    }

    static boolean fits(Ranked space) {
        return space.size() < 1L << 35 && space.hasUnitCosts();
    }

    int depth() {
        return depth;
    }

    /** Adds the next layer, and returns its size. */
    long grow() {
        int mark = depth % 3 + 1;
        // A sweep outwards repeats every third layer before, so soon it is less work to ask the unreached states.
        boolean inwards = marked[0] < marked[mark];
        LeastRanks found = new LeastRanks(kept);
        AtomicLong reached = new AtomicLong();
        run.inParallel(
                (marks.length - 1) / WORDS_A_STRETCH + 1,
                (budget, stretch) -> reached.addAndGet(sweep(stretch * WORDS_A_STRETCH, mark, inwards, found, budget)));
        spaces.keySet().removeIf(helper -> !helper.isAlive());
        if (reached.get() > 0) {
            marked[mark % 3 + 1] += reached.get();
            marked[0] -= reached.get();
            newest = found;
            depth++;
        }
        return reached.get();
    }

    private long sweep(int firstWord, int mark, boolean inwards, LeastRanks found, Budget budget) {
        Ranked space = spaces.computeIfAbsent(Thread.currentThread(), thread -> run.view(Ranked.class));
        int[] moves = new int[space.maxMoves()];
        long[] neighbours = new long[32 * moves.length];
        long reached = 0;
        for (int word = firstWord; word < Math.min(marks.length, firstWord + WORDS_A_STRETCH); word++) {
            long differences = marks[word] ^ (inwards ? 0 : mark * LOW_BITS);
            long matches = ~(differences | differences >>> 1) & LOW_BITS;
            if (word == marks.length - 1) {
                matches &= (1L << (2 * (size % 32))) - 1;
            }
            if (matches != 0) {
                reached += inwards
                        ? join(space, word, matches, mark, moves, found, budget)
                        : spread(space, word, matches, mark, moves, neighbours, found, budget);
            }
        }
        budget.check();
        return reached;
    }

    /** Lists the neighbours of a word's states, and only then looks at them, so that the cache misses overlap. */
    private int spread(
            Ranked space,
            int word,
            long matches,
            int mark,
            int[] moves,
            long[] neighbours,
            LeastRanks found,
            Budget budget) {
        int listed = 0;
        for (long rest = matches; rest != 0; rest &= rest - 1) {
            space.unrank(32L * word + Long.numberOfTrailingZeros(rest) / 2);
            for (int i = 0, count = space.moves(moves); i < count; i++) {
                neighbours[listed++] = space.rankAfter(moves[i]);
            }
        }
        budget.spend(Long.bitCount(matches), listed);
        int unreached = 0;
        for (int i = 0; i < listed; i++) {
            neighbours[unreached] = neighbours[i];
            unreached += (markOf(neighbours[i]) - 1) >>> 31;
        }
        int reached = 0;
        for (int i = 0; i < unreached; i++) {
            if (claim(neighbours[i], mark % 3 + 1)) {
                found.offer(neighbours[i]);
                reached++;
            }
        }
        return reached;
    }

    /** The reached neighbours of an unreached state can only be in the last layer. No other thread writes this word. */
    private int join(Ranked space, int word, long matches, int mark, int[] moves, LeastRanks found, Budget budget) {
        long joined = 0;
        int generated = 0;
        for (long rest = matches; rest != 0; rest &= rest - 1) {
            long rank = 32L * word + Long.numberOfTrailingZeros(rest) / 2;
            space.unrank(rank);
            int count = space.moves(moves);
            int borders = 0;
            for (int i = 0; i < count; i++) {
                borders |= ((markOf(space.rankAfter(moves[i])) ^ mark) - 1) >>> 31;
            }
            generated += count;
            joined |= Long.lowestOneBit(rest) * borders;
        }
        budget.spend(Long.bitCount(matches), generated);
        marks[word] |= joined * (mark % 3 + 1);
        for (long rest = joined; rest != 0; rest &= rest - 1) {
            found.offer(32L * word + Long.numberOfTrailingZeros(rest) / 2);
        }
        return Long.bitCount(joined);
    }

    private int markOf(long rank) {
        return (int) (marks[(int) (rank >>> 5)] >>> (rank << 1)) & 3;
    }

    /** For a state that was unreached when this layer began. Says whether this call was the first to reach it. */
    private boolean claim(long rank, long mark) {
        long before = (long) WORDS.getAndBitwiseOr(marks, (int) (rank >>> 5), mark << (rank << 1));
        return (before >>> (rank << 1) & 3) == 0;
    }

    boolean hasReached(long rank) {
        return markOf(rank) != 0;
    }

    long[] lastLayer() {
        return newest.toArray();
    }

    /** The keys from a root to a state that was reached. It moves the cursor. */
    List<long[]> keysTo(long rank, Ranked space) {
        List<long[]> keys = new ArrayList<>();
        int[] moves = new int[space.maxMoves()];
        for (long at = rank; ; ) {
            space.unrank(at);
            keys.add(new long[space.words()]);
            space.pack(keys.get(keys.size() - 1));
            if (Arrays.binarySearch(roots, at) >= 0) {
                Collections.reverse(keys);
                return keys;
            }
            int shallower = (markOf(at) + 1) % 3 + 1;
            int move = space.moves(moves) - 1;
            while (move >= 0 && markOf(space.rankAfter(moves[move])) != shallower) {
                move--;
            }
            if (move < 0 || keys.size() > depth) {
                throw new IllegalStateException("a move of the puzzle's ranked view cannot be taken back");
            }
            at = space.rankAfter(moves[move]);
        }
    }

    /** The least few of the ranks that are offered, so that the choice does not depend on the threads. */
    private static final class LeastRanks {
        private final int kept;
        private long[] ranks = new long[16];
        private int length;
        private volatile long greatest = Long.MAX_VALUE;

        LeastRanks(int kept) {
            this.kept = kept;
        }

        void offer(long rank) {
            if (rank < greatest) {
                add(rank);
            }
        }

        private synchronized void add(long rank) {
            if (length == ranks.length && length >= 2L * kept) {
                Arrays.sort(ranks);
                length = kept;
                greatest = ranks[kept - 1];
            } else if (length == ranks.length) {
                ranks = Arrays.copyOf(ranks, 2 * length);
            }
            ranks[length++] = rank;
        }

        synchronized long[] toArray() {
            Arrays.sort(ranks, 0, length);
            return Arrays.copyOf(ranks, Math.min(length, kept));
        }
    }
}
