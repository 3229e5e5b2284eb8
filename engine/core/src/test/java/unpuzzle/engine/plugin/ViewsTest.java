package unpuzzle.engine.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ViewsTest {
    private final Views words = Views.of(String.class, budget -> "first").and(String.class, budget -> "second");
    private final Views numbers = Views.of(Integer.class, budget -> 1).and(Long.class, budget -> 2L);

    @Test
    void theEarliestViewOfATypeIsOpened() {
        assertThat(words.open(String.class, null)).isEqualTo("first");
        assertThat(words.and(numbers).open(Number.class, null)).isEqualTo(1);
        assertThat(words.and(numbers).open(Object.class, null)).isEqualTo("first");
        assertThat(numbers.and(words).open(Object.class, null)).isEqualTo(1);
        assertThat(Views.none().and(numbers).and(Views.none()).open(Long.class, null))
                .isEqualTo(2L);
    }

    @Test
    void addingLeavesTheOriginalsAsTheyWere() {
        assertThat(words.and(numbers).offers(Long.class)).isTrue();
        assertThat(words.offers(Long.class)).isFalse();
        assertThat(numbers.offers(String.class)).isFalse();
        assertThat(Views.none().offers(Object.class)).isFalse();
    }
}
