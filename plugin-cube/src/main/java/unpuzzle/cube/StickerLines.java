package unpuzzle.cube;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.Line;

/** Joins the lines of a cube whose stickers take several. */
final class StickerLines {
    /** The letters in each line of a net: U above; L F R B; D below. */
    private static final int[] NET = {2, 2, 8, 8, 2, 2};

    private static final int[] FACE_A_LINE = {4, 4, 4, 4, 4, 4};

    private StickerLines() {}

    /**
     * Takes the rest of a net, or of six lines of one face each, and returns the faces in order. Else the first line.
     */
    static Line join(Line first, Input input) {
        for (int[] lengths : List.of(NET, FACE_A_LINE)) {
            List<String> rows = rows(first, input, lengths);
            if (rows.size() == lengths.length && isSixColoursOrNearly(String.join("", rows))) {
                for (int row = 1; row < rows.size(); row++) {
                    input.next();
                }
                return first.withText(lengths[0] == NET[0] ? facesOfNet(rows) : String.join(" ", rows));
            }
        }
        return first;
    }

    private static List<String> rows(Line first, Input input, int[] lengths) {
        List<String> rows = new ArrayList<>();
        for (Line line = first;
                line != null;
                line = rows.size() < lengths.length ? input.peek(rows.size() - 1) : null) {
            String letters = line.text().length() > 40 ? "" : String.join("", line.cells());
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
                        Geometry.FACE_STICKERS,
                        letters.chars().filter(other -> other == letter).count()))
                .sum();
        return right >= Geometry.STICKERS - 1 || letters.matches(".*[WGYO].*");
    }

    private static String facesOfNet(List<String> rows) {
        IntFunction<String> side = place ->
                rows.get(2).substring(2 * place, 2 * place + 2) + rows.get(3).substring(2 * place, 2 * place + 2);
        return String.join(
                " ",
                rows.get(0) + rows.get(1),
                side.apply(2),
                side.apply(1),
                rows.get(4) + rows.get(5),
                side.apply(0),
                side.apply(3));
    }
}
