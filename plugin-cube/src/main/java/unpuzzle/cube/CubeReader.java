package unpuzzle.cube;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Line;
import unpuzzle.engine.text.Spelling;
import unpuzzle.engine.text.Syntax;

/** Reads a cube from a scramble or from its stickers. */
final class CubeReader {
    enum Form {
        SCRAMBLE,
        STICKERS
    }

    /** A cube, and how many turns its scramble had; -1 if it was given as stickers. */
    record Reading(Stickers stickers, int turns) {}

    private static final Pattern TURN = Pattern.compile("[URFDLBMESurfdlbxyz]w?[^\\p{L}]{0,2}");

    private static final int LONGEST_STICKERS = 1000;

    private CubeReader() {}

    /** Not a scramble with a word in it, nor stickers that happen to spell one. */
    static boolean mayBeTitle(Line line) {
        if (!line.isTitleLike()) {
            return false;
        }
        List<String> words = line.cells();
        long turns = words.stream().filter(word -> TURN.matcher(word).matches()).count();
        long letters = line.text().chars().filter(Character::isLetter).count();
        long colours = line.text()
                .chars()
                .filter(letter -> "WRGYOBUFDLwrgyob".indexOf(letter) >= 0)
                .count();
        boolean scramble =
                turns > 1 || (turns == 1 && TURN.matcher(words.get(0)).matches());
        return !scramble && (letters < 16 || colours * 5 < letters * 4);
    }

    /** Text that is one cube and no more. */
    static Reading readWhole(String text, int size) {
        Input input = Input.of(text, Syntax.STANDARD);
        Reading reading = read(input, null, size);
        if (input.hasNext()) {
            throw new InputException("more text follows the cube");
        }
        return reading;
    }

    /** The size is 0 where none is given: stickers then show theirs, and a scramble is of the 2x2x2. */
    static Reading read(Input input, @Nullable Form form, int size) {
        Line line = input.next();
        String text = TimerLines.scrambleOf(line.text());
        if (form == Form.STICKERS && text.length() > LONGEST_STICKERS) {
            throw new InputException("the line is far too long for a cube's stickers");
        }
        // Most scrambles have a prime, which no list of stickers does.
        if (form == Form.STICKERS || (text.indexOf('\'') < 0 && text.length() <= LONGEST_STICKERS)) {
            Line whole = form == Form.SCRAMBLE ? line : StickerLines.join(line.withText(text), input);
            String letters = bareLetters(whole);
            if (form == Form.STICKERS || hasColours(letters) || (form == null && looksLikeFaces(letters, whole))) {
                return new Reading(checked(letters.toUpperCase(Locale.ROOT), size), -1);
            }
            if (letters.isEmpty()) {
                throw new InputException("there is neither a turn nor a sticker in " + Spelling.quote(line.text()));
            }
        }
        List<Turn> turns = ScrambleParser.parse(text, Math.max(size, 2));
        return new Reading(Stickers.solved(Math.max(size, 2)).after(turns), turns.size());
    }

    private static String bareLetters(Line line) {
        return String.join("", line.cells()).replace("/", "");
    }

    /** Colours that are no turns settle it. */
    private static boolean hasColours(String letters) {
        int colours = 0;
        for (int i = 0; i < letters.length(); i++) {
            if (!Character.isLetter(letters.charAt(i))) {
                return false;
            }
            colours += "WGYOgo".indexOf(letters.charAt(i)) >= 0 ? 1 : 0;
        }
        return colours * 7 >= letters.length() && letters.length() >= 4;
    }

    /**
     * Face letters are stickers when there are as many of each; or when they are written a face to a word or all in
     * one, so that a typing error is reported, not solved as a scramble.
     */
    private static boolean looksLikeFaces(String letters, Line line) {
        boolean fullCount = letters.length() == 24 || letters.length() == 54;
        return fullCount
                && letters.chars().allMatch(Character::isLetter)
                && (line.cellCount() == 6
                        || (line.cellCount() == 1 && letters.length() == 54)
                        || counts(letters).values().stream().allMatch(count -> count * 6 == letters.length()));
    }

    private static Map<Character, Integer> counts(String letters) {
        Map<Character, Integer> counts = new LinkedHashMap<>();
        for (int i = 0; i < letters.length(); i++) {
            counts.merge(letters.charAt(i), 1, Integer::sum);
        }
        return counts;
    }

    private static Stickers checked(String letters, int givenSize) {
        int size = givenSize > 0 ? givenSize : letters.length() < 39 ? 2 : 3;
        int area = size * size;
        if (letters.length() != 6 * area) {
            throw new InputException(
                    "there are " + letters.length() + " stickers, but a " + Geometry.name(size) + " has " + 6 * area);
        }
        Map<Character, Integer> counts = counts(letters);
        StringJoiner wrong = new StringJoiner(", ");
        counts.forEach((letter, count) -> {
            if (count != area) {
                wrong.add(count + " of " + Spelling.quote(letter.toString()));
            }
        });
        if (wrong.length() > 0) {
            throw new InputException("each colour needs " + area + " stickers, but there are " + wrong);
        }
        return new Stickers(letters);
    }
}
