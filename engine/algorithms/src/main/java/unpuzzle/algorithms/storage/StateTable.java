package unpuzzle.algorithms.storage;

import java.util.Arrays;
import unpuzzle.algorithms.path.Keys;
import unpuzzle.engine.plugin.Budget;

/**
 * A hash table that numbers packed states from 0, in the order in which they are added. Each state also has one word of
 * the caller's data.
 *
 * <p>States are stored in pages, so growing never copies them. The index uses open addressing with linear probing. The
 * spare high bits of a slot hold more of the hash, so a probe rarely has to fetch a key that does not match.
 *
 * <pre>{@code
 * a state in a page:          | data | key word 0 | key word 1 | ...
 * a slot, in an index of 2^k: | high 32 - k bits of the hash | k bits: state + 1 |    0 means empty
 * }</pre>
 */
public final class StateTable {
    /** What {@link #find} returns for a state that is not in the table. */
    public static final int ABSENT = -1;

    private static final int WORDS_PER_PAGE = 1 << 15;
    private static final int INITIAL_STATES = 32;
    private static final int STATES_PER_BATCH = 64;
    private static final int MAX_SLOTS = 1 << 30;
    private static final int LARGE_INDEX = 1 << 20;
    private static final int RUN_BITS = 3;

    private final int words;
    private final int largeIndex;
    private final int stride;
    private final int pageShift;
    private final int pageMask;
    private final Budget budget;

    private long[][] pages = new long[1][];
    private int capacity;
    private int size;
    private int[] slots = new int[0];
    private int resizeThreshold;

    /** Keeps the fields of two tables in different cache lines, since a parallel search writes both at once. */
    @SuppressWarnings({"UnusedVariable", "MultiVariableDeclaration"})
    private long pad0, pad1, pad2, pad3, pad4, pad5, pad6, pad7, pad8, pad9, pad10, pad11, pad12, pad13;

    /** An empty table for keys of this many words. */
    public StateTable(int words, Budget budget) {
        this(words, 1, budget);
    }

    /** One of several tables among which a parallel search divides its states. Together they grow as one table does. */
    public StateTable(int words, int shards, Budget budget) {
        this.largeIndex = LARGE_INDEX / shards;
        this.words = words;
        this.stride = words + 1;
        this.pageShift = 31 - Integer.numberOfLeadingZeros(Math.max(1, WORDS_PER_PAGE / stride));
        this.pageMask = (1 << pageShift) - 1;
        this.budget = budget;
        pages[0] = new long[0];
        rebuildIndex(4 * INITIAL_STATES);
    }

    /** The number of states. */
    public int size() {
        return size;
    }

    /** The hash that the other methods take. It is the same in all tables. */
    public int hash(long[] key) {
        return hash(key, 0);
    }

    /**
     * Keys that differ only in their lowest bits get neighbouring slots. Plain rules give serial numbers as keys, and a
     * run of those then shares a cache line of the index.
     */
    private int hash(long[] source, int at) {
        long first = source[at];
        long hash = (first >>> RUN_BITS) * 0x9E3779B97F4A7C15L;
        for (int i = 1; i < words; i++) {
            hash = (Long.rotateLeft(hash, 29) + source[at + i]) * 0x9E3779B97F4A7C15L;
        }
        int mixed = (int) (((hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L) >>> 32);
        return mixed ^ ((int) first & ((1 << RUN_BITS) - 1));
    }

    /**
     * Reads the slot of a hash only to bring it into the CPU cache. Doing so for all successors before adding any lets
     * their cache misses overlap. The caller must store the result, or the JIT compiler drops the read.
     */
    public int prefetch(int hash) {
        return slots[hash & (slots.length - 1)];
    }

    /** The number of the state with this key, or {@link #ABSENT}. */
    public int find(long[] key, int hash) {
        return (slots[slotOf(key, hash)] & (slots.length - 1)) - 1;
    }

    /** Returns the number of the state with this key. A new state is added, with the next number and this data. */
    public int findOrAdd(long[] key, int hash, long data) {
        int[] index = slots;
        int mask = index.length - 1;
        int slot = slotOf(key, hash);
        if (index[slot] != 0) {
            return (index[slot] & mask) - 1;
        }
        int state = append(key, data);
        index[slot] = (hash & ~mask) | (state + 1);
        if (size > resizeThreshold) {
            growIndex();
        }
        return state;
    }

    /** The slot that holds this key, or the empty one where it belongs. */
    private int slotOf(long[] key, int hash) {
        int[] index = slots;
        int mask = index.length - 1;
        for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
            int entry = index[slot];
            if (entry == 0 || (((entry ^ hash) & ~mask) == 0 && hasKey((entry & mask) - 1, key))) {
                return slot;
            }
        }
    }

    private boolean hasKey(int state, long[] key) {
        long[] page = pages[state >>> pageShift];
        int at = (state & pageMask) * stride + 1;
        if (page[at] != key[0]) {
            return false;
        }
        for (int i = 1; i < words; i++) {
            if (page[at + i] != key[i]) {
                return false;
            }
        }
        return true;
    }

    /** Stores a state without indexing it, for tree searches, which never look one up. */
    int append(long[] key, long data) {
        if (size == capacity) {
            growPages();
        }
        long[] page = pages[size >>> pageShift];
        int at = (size & pageMask) * stride;
        page[at] = data;
        Keys.copy(key, 0, page, at + 1, words);

        return size++;
    }

    /** Writes a state's key. */
    public void key(int state, long[] out) {
        Keys.copy(pages[state >>> pageShift], (state & pageMask) * stride + 1, out, 0, words);
    }

    /** The caller's word for a state. */
    public long data(int state) {
        return pages[state >>> pageShift][(state & pageMask) * stride];
    }

    /** Replaces the caller's word for a state. */
    public void setData(int state, long data) {
        pages[state >>> pageShift][(state & pageMask) * stride] = data;
    }

    /** Forgets every state, and keeps the memory. */
    public void clear() {
        size = 0;
        Arrays.fill(slots, 0);
    }

    /** Returns the table's memory to the budget, before the search ends. The table must not be used afterwards. */
    public void release() {
        budget.release((long) Long.BYTES * stride * capacity + (long) Integer.BYTES * slots.length);
    }

    /** The first page grows by doubling, so that a tiny search stays tiny. */
    private void growPages() {
        int pageStates = pageMask + 1;
        int more = capacity < pageStates
                ? Math.min(pageStates - capacity, Math.max(capacity, INITIAL_STATES))
                : pageStates;
        if (capacity > MAX_SLOTS) {
            throw tooManyStates();
        }
        if (capacity >= pageStates) {
            // One expansion can add millions of states, and would otherwise check the limits only before it begins.
            budget.check();
        }
        budget.reserve((long) Long.BYTES * stride * more);
        int page = capacity >>> pageShift;
        if (page == pages.length) {
            pages = Arrays.copyOf(pages, page * 2);
        }
        pages[page] = page == 0 ? Arrays.copyOf(pages[0], (capacity + more) * stride) : new long[more * stride];
        capacity += more;
    }

    private void growIndex() {
        if (slots.length == MAX_SLOTS) {
            throw tooManyStates();
        }
        // A small index grows fourfold, because rebuilding it less often matters more than its memory.
        rebuildIndex(slots.length * (slots.length < largeIndex ? 4 : 2));
    }

    private Error tooManyStates() {
        return budget.giveUp("the search holds " + size + " states, the most that its table can number");
    }

    /** The keys are all in the pages, so the old index can be freed before the new one is allocated. */
    private void rebuildIndex(int length) {
        budget.reserve((long) Integer.BYTES * (length - slots.length));
        slots = new int[0];
        int[] index = new int[length];
        for (int first = 0; first < size; first += STATES_PER_BATCH) {
            addToIndex(index, first, Math.min(size, first + STATES_PER_BATCH));
            if ((first & 0xfffff) == 0x80000) {
                budget.check();
            }
        }
        slots = index;
        resizeThreshold = length / 8 * 5;
    }

    /** Indexes one small batch. The JIT compiles a method that is called often much sooner than one long loop. */
    private void addToIndex(int[] index, int first, int end) {
        int mask = index.length - 1;
        for (int state = first; state < end; state++) {
            int hash = hash(pages[state >>> pageShift], (state & pageMask) * stride + 1);
            int slot = hash & mask;
            while (index[slot] != 0) {
                slot = (slot + 1) & mask;
            }
            index[slot] = (hash & ~mask) | (state + 1);
        }
    }
}
