package unpuzzle.engine.run;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import unpuzzle.engine.table.Slopes;

/** Keeps the second bit of each entry, in which the distances one above and one below any other always differ. */
public final class BitTable implements Slopes {
    private final byte[] bits;

    BitTable(byte[] entries) {
        bits = new byte[bytesFor(entries.length)];
        // A buffer copies words in bulk, which is quick even before this is compiled.
        LongBuffer source =
                ByteBuffer.wrap(entries).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
        long[] words = new long[512];
        int whole = entries.length / Byte.SIZE;
        for (int at = 0; at < whole; at += words.length) {
            int count = Math.min(words.length, whole - at);
            source.get(words, 0, count);
            gather(words, count, at);
        }
        for (int state = whole * Byte.SIZE; state < entries.length; state++) {
            bits[whole] |= (byte) ((entries[state] >> 1 & 1) << (state & 7));
        }
    }

    /** The product gathers a bit of each byte into the highest. */
    private void gather(long[] words, int count, int at) {
        for (int i = 0; i < count; i++) {
            bits[at + i] = (byte) (((words[i] >>> 1 & 0x0101010101010101L) * 0x0102040810204080L) >>> 56);
        }
    }

    static int bytesFor(int states) {
        return states / Byte.SIZE + 1;
    }

    @Override
    public int rise(long state, int neighbourDistance) {
        return ((bits[(int) state >>> 3] >> ((int) state & 7)) ^ (neighbourDistance >> 1)) & 1;
    }
}
