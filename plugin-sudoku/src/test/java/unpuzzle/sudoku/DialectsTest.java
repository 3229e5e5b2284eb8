package unpuzzle.sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import unpuzzle.engine.Solver;
import unpuzzle.engine.text.GridText;
import unpuzzle.testkit.Readings;

class DialectsTest {
    private static final int GRIDS = Boolean.getBoolean("thorough") ? 150 : 30;

    private static final Solver SOLVER = Sudokus.solver("auto");

    private static String rows(int[] cells, String empty, String between, String rowBreak) {
        int size = (int) Math.sqrt(cells.length);
        return GridText.join(
                size, size, between, rowBreak, cell -> cells[cell] == 0 ? empty : Integer.toString(cells[cell]));
    }

    private static String boxed(int[] cells, String empty, String space, String rule) {
        String rows = rows(cells, empty, space, "\n")
                .lines()
                .map(row -> ("|" + space + row + space)
                                .replaceAll("(?<=^\\|.{" + (space.isEmpty() ? 3 : 7) + "})", "|" + space)
                                .replaceAll("(?<=^.{" + (space.isEmpty() ? 8 : 16) + "})", "|" + space)
                        + "|\n")
                .collect(Collectors.joining());
        return rule + "\n" + rows.replaceAll("(?:.*\n){3}", "$0" + rule + "\n");
    }

    private static String soloId(int[] cells) {
        String runs = Pattern.compile("(?:0_){1,26}")
                .matcher(rows(cells, "0", "_", "_") + "_")
                .replaceAll(run -> Character.toString('a' + run.group().length() / 2 - 1));
        return "3x3:" + runs.replaceAll("_(?=[a-z]|$)", "");
    }

    private static List<String> dialects(int[] cells) {
        String word = rows(cells, ".", "", "");
        return List.of(
                rows(cells, "_", "", "") + "\trated 2.3",
                rows(cells, "*", "", "") + " # 17",
                "a1b2c3 " + rows(cells, "x", "", "") + "  7.1",
                rows(cells, "0", " ", " ") + " rated 2.3",
                rows(cells, "", ",", ","),
                rows(cells, "0", " ", "\n"),
                rows(cells, "-", "", "\n"),
                rows(cells, "-", " ", "\n"),
                rows(cells, "·", "\u00A0", "\r\n"),
                rows(cells, ".", "", "\n").replace("...", "…"),
                rows(cells, "", ",", "\n"),
                rows(cells, "", ";", ";\n") + ";",
                rows(cells, "", "\t", "\n"),
                "\"" + rows(cells, "", "\",\"", "\"\n\"") + "\"",
                rows(cells, "0", ".0,", ".0\n") + ".0",
                "| " + rows(cells, " ", " | ", " |\n| ") + " |",
                "[[" + rows(cells, "0", ", ", "], [") + "]]",
                "[\n  [" + rows(cells, "0", ", ", "],\n  [") + "]\n]",
                "[\n[\n" + rows(cells, "0", ",\n", "\n],\n[\n") + "\n]\n]",
                "[['" + rows(cells, ".", "', '", "'],\n ['") + "']]",
                "[Puzzle]\n" + rows(cells, ".", "", "\n"),
                "Grid 01\n" + rows(cells, "0", "", "\n"),
                "Puzzle 7: " + word,
                boxed(cells, ".", " ", "+-------+-------+-------+"),
                boxed(cells, " ", " ", "+-------+-------+-------+"),
                boxed(cells, ".", " ", "├───────┼───────┼───────┤").replace('|', '│'),
                boxed(cells, "X", "", "*-----------*"),
                boxed(cells, ".", "", "|---|---|---|"),
                "https://example.org/solver/" + word,
                "https://example.org/play/?d=2&s=" + rows(cells, "0", "", "") + "&lang=en",
                word + " https://example.org/daily?id=7",
                "['" + rows(cells, ".", "", "', '") + "']",
                "{\"clues\": \"" + word + "\", \"level\": 3}",
                "Givens: " + word,
                ":0000:x:" + word.replace("5", "+5") + ":::",
                soloId(cells));
    }

    /** Sparse grids have empty rows and columns, which look like rules and padding. */
    @Test
    void everyDialectReadsBackAloneAndInABatch() {
        Random random = new Random(1);
        for (int round = 0; round < GRIDS; round++) {
            int[] cells = Sudokus.grid(SOLVER.read(Sudokus.SOLUTION)).cells.clone();
            double empty = 0.3 + 0.55 * random.nextDouble();
            Arrays.setAll(cells, cell -> random.nextDouble() < empty ? 0 : cells[cell]);
            String clean = rows(cells, "0", "", "");
            for (String text : dialects(cells)) {
                assertThat(Readings.of(SOLVER, text)).as(text).containsExactly(clean);
                assertThat(Readings.of(SOLVER, text + "\n\n" + text + "\n\n" + text))
                        .as(text)
                        .containsExactly(clean, clean, clean);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"123456789ABCDEFG, .", "123456789abcdefg, 0", "0123456789ABCDEF, .", "ABCDEFGHIJKLMNOP, -"})
    void largeGridsReadBackInEveryAlphabet(String alphabet, String empty) {
        Solver generator = Sudokus.solver("auto", "size", "16");
        Random random = new Random(1);
        for (int seed = 0; seed < 10; seed++) {
            int[] cells = Sudokus.grid(SOLVER.read(generator
                            .solve(generator.blank().orElseThrow(), seed)
                            .end()))
                    .cells
                    .clone();
            Arrays.setAll(cells, cell -> random.nextBoolean() ? 0 : cells[cell]);
            for (List<String> spacing :
                    List.of(List.of("", ""), List.of("", "\n"), List.of(" ", "\n"), List.of(",", "\n"))) {
                String text = GridText.join(
                        16,
                        16,
                        spacing.get(0),
                        spacing.get(1),
                        cell -> cells[cell] == 0 ? empty : "" + alphabet.charAt(cells[cell] - 1));
                assertThat(Readings.of(SOLVER, text)).as(text).containsExactly(rows(cells, "0", " ", "/"));
            }
        }
    }

    @Test
    void anAmbiguousAlphabetNeedsTheSymbolsOption() {
        String grid = "1A" + ".".repeat(254);

        assertThat(Readings.of(SOLVER, grid)).singleElement().asString().contains("--symbols 0-F", "--symbols 1-9A-G");
        assertThat(Readings.of(Sudokus.solver("auto", "symbols", "0-F"), grid))
                .singleElement()
                .asString()
                .startsWith("2 11 0");
    }

    @Test
    void headersAndFootersAreNotReadAsCells() {
        int[] cells = Sudokus.grid(SOLVER.read(Sudokus.EXAMPLE)).cells;
        String csv = rows(cells, "", ",", "\n");
        for (String text : List.of(
                "1 2 3 4 5 6 7 8 9\n" + rows(cells, ".", " ", "\n"),
                "A,B,C,D,E,F,G,H,I\n" + csv,
                "c1,c2,c3,c4,c5,c6,c7,c8,c9\n" + csv,
                "Week 52,,,,,,,,\n,,,,,,,,\n" + csv + "\n,,,,,,,,\nPage 1 of 2,,,,,,,,",
                csv + "\n,,,,,,,,".repeat(12),
                "2026-12-25\n" + rows(cells, "0", "", "\n") + "\nPage 123456789",
                "id,solution,puzzle\n7," + Sudokus.SOLUTION + "," + Sudokus.EXAMPLE,
                "[Puzzle]\n" + rows(cells, ".", "", "\n") + "\n[State]\n"
                        + Sudokus.SOLUTION.replaceAll(".{9}", "$0\n"))) {
            assertThat(Readings.of(SOLVER, text)).as(text).containsExactly(Sudokus.EXAMPLE);
        }
        assertThat(Readings.of(SOLVER, (",,,,,,,,\n" + csv + "\n").repeat(4)))
                .hasSize(4)
                .containsOnly(Sudokus.EXAMPLE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "https://example.org/s/JCDs ~ link",
                "https://example.org/sudoku.htm?bd=S9BGRID ~ link",
                "https://example.org/SudokuX.aspx?bd=GRID ~ variant",
                "{\"grid\": \"GRID\", \"cages\": [[3, 0, 1]]} ~ JSON",
                "GRID GRID ~ more than one grid",
                "1000002003000004 1000002003000004 1000002003000004 1000002003000004 ~ more than one grid",
                "GRID REGIONS ~ jigsaw",
                "9j:zzzc,a_b ~ walls",
                "1|.../...|2/.|3../...|4 ~ jigsaw"
            })
    void unsupportedInputIsOneErrorThatNamesItsCause(String text, String cause) {
        String line = text.replace("GRID", Sudokus.EXAMPLE)
                .replace("REGIONS", "111222333".repeat(3) + "444555666".repeat(3) + "777888999".repeat(3));

        assertThat(Readings.of(SOLVER, Sudokus.EXAMPLE + "\n" + line + "\n" + Sudokus.EXAMPLE))
                .satisfiesExactly(
                        before -> assertThat(before).isEqualTo(Sudokus.EXAMPLE),
                        error -> assertThat(error).startsWith("! line 2").contains(cause),
                        after -> assertThat(after).isEqualTo(Sudokus.EXAMPLE));
    }

    @ParameterizedTest
    @CsvSource({
        "Sudoku X, Sudoku X",
        "X-Sudoku no. 3, X-Sudoku",
        "Killer sudoku, Killer",
        "Jigsaw 12, Jigsaw",
        "Daily anti-knight, anti-knight",
        "Consecutive Sudoku, Consecutive Sudoku"
    })
    void aTitleThatNamesAVariantIsRefusedWithItsGrid(String title, String name) {
        String rows = Sudokus.EXAMPLE.replaceAll("(.{9})(?!$)", "$1\n");
        for (String below : List.of(
                "\n" + Sudokus.EXAMPLE,
                ": " + Sudokus.EXAMPLE,
                "\n" + rows,
                "\n======\n" + rows,
                "\nLevel: hard\n\n" + rows)) {
            String variant = title + below + "\n\n";
            assertThat(Readings.of(SOLVER, variant + Sudokus.EXAMPLE + "\n\n" + variant))
                    .as(variant)
                    .satisfiesExactly(
                            first -> assertThat(first).contains("'" + name + "' names a variant"),
                            plain -> assertThat(plain).isEqualTo(Sudokus.EXAMPLE),
                            last -> assertThat(last).contains("'" + name + "' names a variant"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Volume X",
        "Sudoku XL",
        "Sudoku 9 x 9",
        "9x9 Sudoku",
        "Sudoku X-Wing practice",
        "Expert sudoku",
        "Regional final",
        "Set by Knight",
        "With diagonal symmetry"
    })
    void aTitleThatOnlyResemblesAVariantIsSkipped(String title) {
        assertThat(Readings.of(SOLVER, title + "\n" + Sudokus.EXAMPLE)).containsExactly(Sudokus.EXAMPLE);
    }

    @Test
    void aListOfGridsIsNotOneGrid() {
        String small = "[[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]]";
        for (String grid : List.of(small, "'1000002003000004'", "'" + Sudokus.EXAMPLE + "'")) {
            assertThat(Readings.of(SOLVER, "[" + (grid + ", ").repeat(3) + grid + "]"))
                    .hasSize(4)
                    .containsOnly(SOLVER.read(grid).replay().text());
        }
    }

    @ParameterizedTest
    @CsvSource({"1-9A-G", "0-F", "A-P"})
    void theOneLineFormReadsBackWhateverTheSymbols(String symbols) {
        Solver solver = Sudokus.solver("auto", "symbols", symbols, "size", "16");
        String full = solver.solve(solver.blank().orElseThrow(), 1).end();
        String open = full.replaceAll("\\b1[456]\\b", "0");

        assertThat(Readings.of(solver, full + "\n" + open)).containsExactly(full, open);
    }

    @Test
    void damagedOrUnsupportedGridsAreErrors() {
        String rows = Sudokus.EXAMPLE.replaceAll(".{9}", "$0\n");
        for (String text : List.of(
                Sudokus.EXAMPLE.substring(1) + "," + Sudokus.SOLUTION,
                "000000700\n" + rows,
                "3x3k:" + "z".repeat(3) + "c",
                "2x5:zzzv")) {
            assertThat(Readings.of(SOLVER, text))
                    .as(text)
                    .singleElement()
                    .asString()
                    .startsWith("! ");
        }
    }
}
