package unpuzzle.engine.tablestore;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import unpuzzle.engine.cache.TableData;

/** The entries of a table while threads fill them, in the layout of {@link TableData}. They all start as 0. */
final class Entries {
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - Long.SIZE;
    private static final VarHandle BYTES = MethodHandles.arrayElementVarHandle(byte[].class);
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    final long size;

    /** The greatest entry, which is also the mask of one. */
    final int max;

    private final int bits;

    /** A state shifted right by this is the index of its byte. */
    private final int byteShift;

    /** An index of a byte shifted right by this is the index of its array. The mask gives its place there. */
    private final int arrayShift;

    private final int arrayMask;
    private final byte[][] arrays;

    /** The only array of a table that has a byte for each entry and fits in one, as most do; otherwise empty. */
    private final byte[] flat;

    /** A word with the lowest bit of each entry set, and one with the highest. */
    private final long lowBits;

    private final long highBits;

    Entries(long size, int bits) {
        this.size = size;
        this.bits = bits;
        max = (1 << bits) - 1;
        byteShift = Integer.numberOfTrailingZeros(Byte.SIZE / bits);
        lowBits = Long.divideUnsigned(-1L, max);
        highBits = lowBits << (bits - 1);
        // The padding lets a scan read 64 entries at a time, up to the last.
        long padded = (TableData.bytes(size, bits) + Long.SIZE - 1) & -Long.SIZE;
        boolean isFlat = bits == Byte.SIZE && padded <= LONGEST_ARRAY;
        arrayShift = isFlat ? Integer.SIZE - 1 : TableData.CHUNK_BITS;
        arrayMask = (int) ((1L << arrayShift) - 1);
        arrays = new byte[(int) ((padded - 1) >> arrayShift) + 1][];
        for (int array = 0; array < arrays.length; array++) {
            arrays[array] = new byte[(int) Math.min(1L << arrayShift, padded - ((long) array << arrayShift))];
        }
        flat = isFlat ? arrays[0] : new byte[0];
    }

    TableData data(int base, int beyond) {
        List<ByteBuffer> buffers = new ArrayList<>();
        int chunkBytes = 1 << TableData.CHUNK_BITS;
        for (long at = 0, bytes = TableData.bytes(size, bits); at < bytes; at += chunkBytes) {
            buffers.add(ByteBuffer.wrap(arrays[(int) (at >>> arrayShift)])
                    .slice((int) at & arrayMask, (int) Math.min(chunkBytes, bytes - at)));
        }
        return new TableData(buffers, base, beyond);
    }

    int get(long state) {
        long at = state >>> byteShift;
        return arrays[(int) (at >>> arrayShift)][(int) at & arrayMask] >> ((int) state * bits & 7) & max;
    }

    /**
     * Gives an unreached state this entry, and returns whether it was unreached. Threads that race for one state all
     * write the same entry, so only entries that share a byte need an atomic write.
     */
    boolean mark(long state, int entry) {
        if (get(state) != 0) {
            return false;
        }
        long at = state >>> byteShift;
        byte[] array = arrays[(int) (at >>> arrayShift)];
        if (bits == Byte.SIZE) {
            array[(int) at & arrayMask] = (byte) entry;
        } else {
            byte unused = (byte)
                    BYTES.getAndBitwiseOr(array, (int) at & arrayMask, (byte) (entry << ((int) state * bits & 7)));
        }
        return true;
    }

    /**
     * Marks the unreached ones of some states, and counts them. The reads are fast only if their cache misses overlap.
     * So while they are under way, no branch and no address of a write may depend on an entry.
     */
    int markAll(long[] states, int count, int entry) {
        byte[] entries = flat;
        if (entries.length == 0) {
            return markInTwoPasses(states, count, entry);
        }
        int marked = 0;
        for (int i = 0; i < count; i++) {
            int old = entries[(int) states[i]] & 0xFF;
            int isNew = (old - 1) >>> 31;
            entries[(int) states[i]] = (byte) (old + isNew * entry);
            marked += isNew;
        }
        return marked;
    }

    /** Reads up to 64 entries, and only then writes those that change. */
    private int markInTwoPasses(long[] states, int count, int entry) {
        int marked = 0;
        for (int first = 0; first < count; first += Long.SIZE) {
            long unreached = 0;
            for (int i = first; i < Math.min(count, first + Long.SIZE); i++) {
                unreached |= (long) ((get(states[i]) - 1) >>> 31) << (i - first);
            }
            for (; unreached != 0; unreached &= unreached - 1) {
                marked += mark(states[first + Long.numberOfTrailingZeros(unreached)], entry) ? 1 : 0;
            }
        }
        return marked;
    }

    /** Whether any of some states has this entry. It reads them all, so that the cache misses overlap. */
    boolean anyHas(long[] states, int count, int entry) {
        int found = 0;
        byte[] entries = flat;
        for (int i = 0; i < count; i++) {
            found |= ((entries.length > 0 ? entries[(int) states[i]] & 0xFF : get(states[i])) ^ entry) - 1;
        }
        return found < 0;
    }

    /** A mask of 64 states from a multiple of 64, with bit i set if state {@code first + i} has this entry. */
    long matching(long first, int entry) {
        if (flat.length == 0 || size - first < Long.SIZE) {
            return matchingAnyWidth(first, entry);
        }
        long found = 0;
        for (int offset = 0; offset < Long.SIZE; offset += Long.BYTES) {
            long equal = highBitsOfZeros((long) WORDS.get(flat, (int) first + offset) ^ entry * lowBits);
            // The multiplication moves the high bit of each of the eight bytes into the highest byte.
            found |= (equal * 0x0002040810204081L) >>> 56 << offset;
        }
        return found;
    }

    private long matchingAnyWidth(long first, int entry) {
        long at = first >>> byteShift;
        byte[] array = arrays[(int) (at >>> arrayShift)];
        long found = 0;
        for (int word = 0; word < bits; word++) {
            long equal = highBitsOfZeros(
                    (long) WORDS.get(array, ((int) at & arrayMask) + word * Long.BYTES) ^ entry * lowBits);
            for (; equal != 0; equal &= equal - 1) {
                found |= 1L << ((word * Long.SIZE + Long.numberOfTrailingZeros(equal)) >> (3 - byteShift));
            }
        }
        return size - first < Long.SIZE ? found & ((1L << (size - first)) - 1) : found;
    }

    /** Subtracts 1 from every entry above 1, which frees the greatest entry for another layer. */
    void lowerAll(Runnable check) {
        for (byte[] array : arrays) {
            check.run();
            for (int at = 0; at < array.length; at += Long.BYTES) {
                long word = (long) WORDS.get(array, at);
                long aboveOne = ~highBitsOfZeros(word & ~lowBits) & highBits;
                WORDS.set(array, at, word - (aboveOne >>> (bits - 1)));
            }
        }
    }

    /** Tests all the entries of a word at once (SWAR): adding to an entry's low bits carries unless they are all 0. */
    private long highBitsOfZeros(long word) {
        return ~(((word & ~highBits) + ~highBits) | word) & highBits;
    }
}
