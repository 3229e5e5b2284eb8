package unpuzzle.engine.tablestore;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EntriesTest {
    /** The size is no multiple of 64, and a batch may repeat a state or have more than 64. */
    @ParameterizedTest
    @ValueSource(ints = {2, 4, 8})
    void markingAndMatchingAgreeWithAPlainArray(int bits) {
        int[] plain = new int[1001];
        Entries entries = new Entries(plain.length, bits);
        SplittableRandom random = new SplittableRandom(bits);
        for (int count : new int[] {0, 1, 63, 64, 65, 200, 129}) {
            long[] states = random.longs(200, 0, plain.length).toArray();
            int entry = 1 + random.nextInt(entries.max);
            int unreached = 0;
            for (int i = 0; i < count; i++) {
                if (plain[(int) states[i]] == 0) {
                    plain[(int) states[i]] = entry;
                    unreached++;
                }
            }
            assertThat(entries.markAll(states, count, entry)).isEqualTo(unreached);
        }
        for (int entry = 0; entry <= entries.max; entry++) {
            for (int first = 0; first < plain.length; first += Long.SIZE) {
                long expected = 0;
                for (int state = first; state < Math.min(plain.length, first + Long.SIZE); state++) {
                    expected |= plain[state] == entry ? 1L << (state - first) : 0;
                }
                assertThat(entries.matching(first, entry)).isEqualTo(expected);
            }
        }
    }
}
