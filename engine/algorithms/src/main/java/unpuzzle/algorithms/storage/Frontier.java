package unpuzzle.algorithms.storage;

import java.util.Arrays;
import unpuzzle.engine.plugin.Budget;

/**
 * A priority queue of state numbers: lowest priority first, and among equals the latest.
 *
 * <p>Searches use few distinct priorities, so equals share a bucket, and only buckets go through the heap. A small
 * cache finds a priority's bucket; a miss just opens a second one, so any costs work, at worst at a heap's speed.
 */
public final class Frontier {
    private static final int NONE = -1;
    private static final int CACHE_BITS = 9;

    private final Budget budget;

    /** Cells of linked lists. An entry is (state, next entry); a bucket is (0, its first entry). */
    private final Cells cells;

    private final long[] cachedPriorities = new long[1 << CACHE_BITS];
    private final int[] cachedBuckets = new int[1 << CACHE_BITS];

    private long[] heapPriorities = new long[16];
    private int[] heapBuckets = new int[16];
    /** The latest state, if nothing comes before it. A search that dives pops it next, and spares the heap. */
    private int front = NONE;

    private long frontPriority;
    private int buckets;
    private int size;

    public Frontier(Budget budget) {
        this.budget = budget;
        this.cells = new Cells(budget);
        Arrays.fill(cachedBuckets, NONE);
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int size() {
        return size;
    }

    /** The priority of the state that {@link #pop} would give. */
    public long lowestPriority() {
        return front != NONE ? frontPriority : heapPriorities[0];
    }

    public void push(int state, long priority) {
        if (size++ > 0 && priority > lowestPriority()) {
            addToBucket(state, priority);
            return;
        }
        if (front != NONE) {
            addToBucket(front, frontPriority);
        }
        front = state;
        frontPriority = priority;
    }

    private void addToBucket(int state, long priority) {
        int line = cacheLine(priority);
        int bucket = cachedBuckets[line];
        if (bucket == NONE || cachedPriorities[line] != priority) {
            bucket = openBucket(priority, line);
        }
        cells.setNext(bucket, cells.take(state, cells.next(bucket)));
    }

    public int pop() {
        size--;
        int state = front != NONE ? front : takeFromBucket();
        front = NONE;
        return state;
    }

    private int takeFromBucket() {
        int bucket = heapBuckets[0];
        int entry = cells.next(bucket);
        int state = cells.value(entry);
        int rest = cells.next(entry);
        cells.free(entry);
        if (rest == NONE) {
            closeLowestBucket();
        } else {
            cells.setNext(bucket, rest);
        }
        return state;
    }

    public void clear() {
        front = NONE;
        cells.clear();
        Arrays.fill(cachedBuckets, NONE);
        buckets = 0;
        size = 0;
    }

    private static int cacheLine(long priority) {
        return (int) ((priority * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - CACHE_BITS));
    }

    private int openBucket(long priority, int line) {
        if (buckets == heapBuckets.length) {
            budget.reserve((long) buckets * (Long.BYTES + Integer.BYTES));
            heapPriorities = Arrays.copyOf(heapPriorities, buckets * 2);
            heapBuckets = Arrays.copyOf(heapBuckets, buckets * 2);
        }
        int bucket = cells.take(0, NONE);
        cachedPriorities[line] = priority;
        cachedBuckets[line] = bucket;
        int hole = buckets++;
        while (hole > 0 && heapPriorities[(hole - 1) / 2] >= priority) {
            hole = fillFrom((hole - 1) / 2, hole);
        }
        heapPriorities[hole] = priority;
        heapBuckets[hole] = bucket;
        return bucket;
    }

    private void closeLowestBucket() {
        int line = cacheLine(heapPriorities[0]);
        if (cachedBuckets[line] == heapBuckets[0]) {
            cachedBuckets[line] = NONE;
        }
        cells.free(heapBuckets[0]);
        int last = --buckets;
        int hole = 0;
        for (int child = 1; child < last; child = 2 * hole + 1) {
            if (child + 1 < last && heapPriorities[child + 1] < heapPriorities[child]) {
                child++;
            }
            if (heapPriorities[child] >= heapPriorities[last]) {
                break;
            }
            hole = fillFrom(child, hole);
        }
        fillFrom(last, hole);
    }

    /** Moves a heap entry into the hole, and returns where the hole is now. */
    private int fillFrom(int from, int hole) {
        heapPriorities[hole] = heapPriorities[from];
        heapBuckets[hole] = heapBuckets[from];
        return from;
    }
}
