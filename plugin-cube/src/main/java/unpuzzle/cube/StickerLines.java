package unpuzzle.cube;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.Line;
import unpuzzle.engine.text.Spelling;

/** Joins the lines of a cube whose stickers take several. */
final class StickerLines {
    /**
     * The letters in each line of a net (U above; L F R B; D below), of a face to a line, and of a face's row to a
     * line.
     */
    private static final List<int[]> LAYOUTS = List.of(
            new int[] {2, 2, 8, 8, 2, 2},
            new int[] {3, 3, 3, 12, 12, 12, 3, 3, 3},
            even(6, 4),
            even(6, 9),
            even(12, 2),
            even(18, 3));

    private StickerLines() {}

    private static int[] even(int lines, int letters) {
        int[] lengths = new int[lines];
        Arrays.fill(lengths, letters);
        return lengths;
    }

    /** Takes the rest of a cube that has several lines, and returns the faces in order. Else the first line. */
    static Line join(Line first, Input input) {
        for (int[] lengths : LAYOUTS) {
            List<String> rows = rows(first, input, lengths);
            if (rows.size() == lengths.length && isSixColoursOrNearly(String.join("", rows))) {
                List<Line> lines = new ArrayList<>(List.of(first));
                while (lines.size() < rows.size()) {
                    lines.add(input.next());
                }
                for (int row = 0; row < rows.size(); row++) {
                    if (!fits(rows.get(row), lengths[row])) {
                        throw lines.get(row)
                                .error("this row of the cube needs " + lengths[row] + " stickers, but is "
                                        + Spelling.quote(lines.get(row).text()));
                    }
                }
                boolean isNet = lengths[0] != lengths[lengths.length / 2];
                return first.withText(
                        isNet
                                ? facesOfNet(rows)
                                : String.join("", rows)
                                        .replaceAll(
                                                ".{" + Arrays.stream(lengths).sum() / 6 + "}", "$0 "));
            }
        }
        return first;
    }

    /** Among colours, one row may be wrong: the others must not then pass for scrambles of their own. */
    private static List<String> rows(Line first, Input input, int[] lengths) {
        List<String> rows = new ArrayList<>();
        int wrong = 0;
        for (Line line = first;
                line != null;
                line = rows.size() < lengths.length ? input.peek(rows.size() - 1) : null) {
            String letters = line.text().length() > 60 ? "" : String.join("", line.cells());
            if (!fits(letters, lengths[rows.size()])
                    && (wrong++ > 0 || letters.length() >= 24 || !hasColour(String.join("", rows) + letters))) {
                break;
            }
            rows.add(letters);
        }
        return rows;
    }

    private static boolean fits(String letters, int length) {
        return letters.length() == length && letters.chars().allMatch(Character::isLetter);
    }

    private static boolean hasColour(String letters) {
        return letters.chars().anyMatch(letter -> "WGYO".indexOf(letter) >= 0);
    }

    /** Six short scrambles are not a cube; a cube with a typing error still is, and its error is worth hearing. */
    private static boolean isSixColoursOrNearly(String letters) {
        int right = letters.chars()
                .distinct()
                .map(letter -> (int) Math.min(
                        letters.length() / 6,
                        letters.chars().filter(other -> other == letter).count()))
                .sum();
        return right >= letters.length() - 1 || hasColour(letters);
    }

    private static String facesOfNet(List<String> rows) {
        int size = rows.size() / 3;
        IntFunction<String> side = place -> rows.subList(size, 2 * size).stream()
                .map(row -> row.substring(size * place, size * place + size))
                .collect(Collectors.joining());
        return String.join(
                " ",
                String.join("", rows.subList(0, size)),
                side.apply(2),
                side.apply(1),
                String.join("", rows.subList(2 * size, 3 * size)),
                side.apply(0),
                side.apply(3));
    }
}
