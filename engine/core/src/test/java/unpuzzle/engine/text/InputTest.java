package unpuzzle.engine.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
    private static Input of(byte[] bytes) {
        return Input.of("a.txt", new ByteArrayInputStream(bytes), Syntax.STANDARD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsWhatEditorsSave(String charset) {
        for (String mark : List.of("", "\uFEFF")) {
            Input input = of((mark + "# note\r\n\r\n1\u00A02 # more\r\n3 4").getBytes(Charset.forName(charset)));
            Line first = input.next();
            assertThat(first.cells()).containsExactly("1", "2");
            assertThat(first.error("bad")).hasMessage("a.txt, line 3: bad");
            assertThat(input.next().startsParagraph()).isFalse();
            assertThat(input.hasNext()).isFalse();
        }
    }

    @Test
    void refusesWhatIsNotText() {
        assertThatThrownBy(() -> of(new byte[] {0, 1, 2, 3, 0, 0})).hasMessage("a.txt is not a text file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 2/3 4", "[[1,2],[3,4]]", "((1, 2), (3, 4))", "1;2 / 3;4 /"})
    void splitsRows(String text) {
        assertThat(Input.of(text, Syntax.PLAIN).next().rows().stream().map(Line::cells))
                .containsExactly(List.of("1", "2"), List.of("3", "4"));
    }
}
