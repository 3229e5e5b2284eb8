package unpuzzle.engine.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import unpuzzle.engine.text.InputException;

class OptionTest {
    private enum Side {
        LEFT_HAND,
        RIGHT_HAND
    }

    private static final Option<Integer> DEPTH = Option.integer("depth", "", 0, 2_000_000);
    private static final Option<Side> SIDE =
            Option.choice("side", "", Side.class).withDefault("left-hand");

    @ParameterizedTest
    @CsvSource({"7, 7", "1_000, 1000", "1e6, 1000000", "' 3 ', 3"})
    void readsWholeNumbers(String text, int value) {
        assertThat(DEPTH.parse(text)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({
        "-1, out of range",
        "1e999999999, out of range",
        "1.5, not a whole",
        "1e-999999999, not a whole",
        "x, not a whole",
        "'', not a whole"
    })
    void refusesOthersWithTheFlagAndTheCause(String text, String cause) {
        assertThatThrownBy(() -> DEPTH.parse(text))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("--depth", cause);
    }

    @Test
    void defaultsApplyUnlessGiven() {
        Options options = Options.parse(List.of(DEPTH, SIDE), Map.of());
        assertThat(options.get(SIDE)).isEqualTo(Side.LEFT_HAND);
        assertThat(options.isGiven(SIDE)).isFalse();
        assertThat(options.find(DEPTH)).isEmpty();
    }

    @Test
    void suggestsTheNearestNameOrValue() {
        assertThatThrownBy(() -> Options.parse(List.of(DEPTH), Map.of("detph", "1")))
                .hasMessageContaining("did you mean 'depth'");
        assertThatThrownBy(() -> SIDE.parse("right")).hasMessageContaining("did you mean 'right-hand'");
    }

    @Test
    void sizesAreRowsByColumnsWithinALimit() {
        Option<Size> size = Size.option("", 100);
        assertThat(size.parse("3x4").columns()).isEqualTo(4);
        assertThat(size.parse("5")).hasToString("5x5");
        assertThatThrownBy(() -> size.parse("11")).hasMessageContaining("limit is 100");
    }
}
