package unpuzzle.cube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import unpuzzle.engine.text.InputException;

class ReadingTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "R’ Ui F | R' U' F",
                "R2F2R' | R R F F R'",
                "R2' U3 // pair | R2 U'",
                "[R, U] | R U R' U'",
                "(R U)2' | U' R' U' R'",
                "[F: [R, U]] | F R U R' U' F'",
                "1. R, U | R U",
                "x U | R L' U",
                "r Uw' z | R L' U' D F B'"
            })
    void readsCubersNotation(String typed, String plain) {
        assertThat(Cubes.stickers(typed)).isEqualTo(Cubes.stickers(plain));
    }

    @Test
    void aScrambleGivesTheStickersOfThePublishedNet() {
        assertThat(Cubes.stickers("L D' R' F R D'")).isEqualTo("BWGW BBOO RRBY YGRG OYWR OYWG");
    }

    @Test
    void bareFaceLettersInEqualNumbersAreStickersUnlessToldOtherwise() {
        String letters = "UFUFRRRRFDFDDBDBLLLLUBUB";
        assertThat(Cubes.stickers(letters)).isEqualTo("UFUF RRRR FDFD DBDB LLLL UBUB");
        assertThat(Cubes.solver("auto", "read", "scramble")
                        .read(letters)
                        .replay()
                        .text())
                .isEqualTo(Cubes.stickers("R R' " + letters));
        assertThat(Cubes.stickers("wwww\nrrrr\ngggg\nyyyy\noooo\nbbbb"))
                .isEqualTo(Stickers.solved(2).text());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "R U 2' | '2'' is not a turn",
                "R Q | 'Q' is not a turn",
                "(R U | closing )",
                "R) | not a turn",
                "M | middle layer",
                "WWWW RRRR GGGG YYYY OOOO BBB | 23 stickers",
                "WWWW RRRR GGGG YYYY OOOO BBBW | 5 of 'W', 3 of 'B'",
                "UUUU RRRR FFFF DDDD LLLL BBBU | 5 of 'U'",
                "(((R U)9999)9999)9999 | expands to more"
            })
    void namesTheCauseOfAnError(String text, String cause) {
        assertThatThrownBy(() -> Cubes.stickers(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void refusesAbsurdNesting() {
        assertThatThrownBy(() -> Cubes.stickers("(".repeat(20_000) + "R" + ")".repeat(20_000)))
                .hasMessageContaining("nested");
    }
}
