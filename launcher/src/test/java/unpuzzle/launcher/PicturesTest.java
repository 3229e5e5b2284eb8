package unpuzzle.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;
import unpuzzle.engine.path.Rules;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.launcher.picture.Scene;

class PicturesTest {
    @TempDir
    Path folder;

    private Launch draw(String file, String command, String... more) {
        return Launch.of(
                command,
                Stream.concat(
                                Stream.of(more),
                                Stream.of("--picture", folder.resolve(file).toString()))
                        .toArray(String[]::new));
    }

    /** Every text of a well-formed SVG file. */
    private List<String> texts(String file) throws Exception {
        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve(file).toFile())
                .getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(i -> texts.item(i).getTextContent())
                .toList();
    }

    @Test
    void aStripShowsEachPositionWithItsLabels() throws Exception {
        draw("a.svg", "--puzzle slider --start", "1 0/2 3");
        assertThat(texts("a.svg")).endsWith("1", "2", "3", "Start", "1", "2", "3", "1: L");
    }

    @Test
    void aPiecesLabelStaysText() throws Exception {
        draw("a.svg", "--puzzle blocks --start", "<../&.. -> .<./...");
        assertThat(texts("a.svg")).contains("<", "&", "1: <:R");
        draw("a.html", "--puzzle blocks --start", "<../&.. -> .<./...");
        assertThat(Files.readString(folder.resolve("a.html"))).contains("1: \\u003c:R");
    }

    @ParameterizedTest
    @ValueSource(strings = {"slider --size 30", "toroid --size 40 --tiles loopover", "queens --size 3000"})
    void aLongAnswerIsSampled(String options) throws Exception {
        assumeTrue(Boolean.getBoolean("thorough") || !options.startsWith("toroid"));
        String instance = Launch.of("generate --seed 1 --puzzle " + options).out();
        for (String file : List.of("a.svg", "a.html")) {
            assertThat(draw(file, "--seed 1 --puzzle " + options, "--start", instance)
                            .code())
                    .isZero();
            assertThat(Files.size(folder.resolve(file))).isLessThan(20_000_000);
            assertThat(Files.readString(folder.resolve(file))).contains("is shown");
        }
    }

    @Test
    void aHugeBoardAndABadNameAreRefusedBeforeTheSearch() {
        assertThat(draw("a.svg", "--puzzle queens --size 10000000").err()).contains("too large to draw");
        assertThat(draw("a.png", "--puzzle queens").err()).contains("must end in .svg or .html");
        assertThat(draw("none/a.svg", "--puzzle queens").err()).contains("there is no folder");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void eachInstanceOfABatchHasAFileEvenIfUnsolved() throws Exception {
        Launch.fed(
                "1 0/2 3\n0 2/1 3\n",
                "--puzzle slider - --picture",
                folder.resolve("a.svg").toString());
        assertThat(texts("a-2.svg")).anyMatch(text -> text.startsWith("Proved unsolvable"));
    }

    @Test
    void aPuzzleThatDrawsNothingIsShownAsText() {
        Replay plain = Problem.of(new Rules<String>() {
                    @Override
                    public String start() {
                        return "<three  jugs>";
                    }

                    @Override
                    public void moves(String state, BiConsumer<String, String> out) {}

                    @Override
                    public boolean isGoal(String state) {
                        return true;
                    }
                })
                .replay();
        assertThat(new Scene(plain).layers()).singleElement().asString().contains("&lt;three  jugs&gt;");
    }
}
