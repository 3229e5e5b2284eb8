package unpuzzle.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(120)
class DamagedTextTest {
    private static final int ROUNDS = Boolean.getBoolean("thorough") ? 1500 : 200;

    private static final List<String> PIECES = List.of(
            "\n",
            "\n\n",
            " ",
            "\t",
            ",",
            ",,,",
            ";",
            "/",
            "|",
            "[",
            "]",
            "(",
            ")",
            "\"",
            "'",
            ":",
            "->",
            "goal",
            "Goal:",
            "#",
            "//",
            "0",
            "1",
            "9",
            "16",
            "999999999",
            "x",
            "Q",
            "A",
            "_",
            "-",
            "---",
            "+",
            ".",
            "3x3",
            "é",
            "\uD83D\uDE00",
            "\u0000",
            "start,goal\n",
            "Title\n");

    @ParameterizedTest
    @MethodSource("unpuzzle.launcher.Samples#all")
    void damagedTextGivesAResultOrAnInputError(String puzzle, String sample) {
        Random random = new Random(sample.hashCode());
        for (int round = 0; round < ROUNDS; round++) {
            StringBuilder text = new StringBuilder(round % 3 == 0 ? sample + "\n" + sample : sample);
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                int end =
                        Math.min(text.length(), at + (random.nextInt(8) == 0 ? random.nextInt(40) : random.nextInt(2)));
                text.replace(at, end, random.nextInt(4) == 0 ? "" : PIECES.get(random.nextInt(PIECES.size())));
            }
            assertThatCode(() -> AnyText.readsOrRefuses(puzzle, text.toString().getBytes(UTF_8)))
                    .as("%s", text)
                    .doesNotThrowAnyException();
        }
    }
}
