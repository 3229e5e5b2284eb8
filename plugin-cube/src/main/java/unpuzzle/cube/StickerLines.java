package unpuzzle.cube;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.Line;

/** Joins the lines of a cube whose stickers take several. */
final class StickerLines {
    /** The letters in each line of a net (U above; L F R B; D below), and of a face to a line, for each size. */
    private static final List<int[]> LAYOUTS = List.of(
            new int[] {2, 2, 8, 8, 2, 2},
            new int[] {4, 4, 4, 4, 4, 4},
            new int[] {3, 3, 3, 12, 12, 12, 3, 3, 3},
            new int[] {9, 9, 9, 9, 9, 9});

    private StickerLines() {}

    /**
     * Takes the rest of a net, or of six lines of one face each, and returns the faces in order. Else the first line.
     */
    static Line join(Line first, Input input) {
        for (int[] lengths : LAYOUTS) {
            List<String> rows = rows(first, input, lengths);
            if (rows.size() == lengths.length && isSixColoursOrNearly(String.join("", rows))) {
                for (int row = 1; row < rows.size(); row++) {
                    input.next();
                }
                return first.withText(lengths[0] < 4 ? facesOfNet(rows) : String.join(" ", rows));
            }
        }
        return first;
    }

    private static List<String> rows(Line first, Input input, int[] lengths) {
        List<String> rows = new ArrayList<>();
        for (Line line = first;
                line != null;
                line = rows.size() < lengths.length ? input.peek(rows.size() - 1) : null) {
            String letters = line.text().length() > 60 ? "" : String.join("", line.cells());
            if (letters.length() != lengths[rows.size()] || !letters.chars().allMatch(Character::isLetter)) {
                break;
            }
            rows.add(letters);
        }
        return rows;
    }

    /** Six short scrambles are not a cube; a cube with a typing error still is, and its error is worth hearing. */
    private static boolean isSixColoursOrNearly(String letters) {
        int right = letters.chars()
                .distinct()
                .map(letter -> (int) Math.min(
                        letters.length() / 6,
                        letters.chars().filter(other -> other == letter).count()))
                .sum();
        return right >= letters.length() - 1 || letters.matches(".*[WGYO].*");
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
