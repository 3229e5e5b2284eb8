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

/** Reads a cube from a scramble or from its stickers. */
final class CubeReader {
    enum Form {
        SCRAMBLE,
        STICKERS
    }

    private static final Pattern TURN = Pattern.compile("[URFDLBMESurfdlbxyz]w?[^\\p{L}]{0,2}");
    private static final int STICKERS_OF_3X3X3 = 54;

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

    static Stickers read(Input input, @Nullable Form form) {
        Line line = input.next();
        String text = TimerLines.scrambleOf(line.text());
        if (form == Form.STICKERS && text.length() > LONGEST_STICKERS) {
            throw new InputException("the line is far too long for the " + Geometry.STICKERS + " stickers of a 2x2x2");
        }
        // Most scrambles have a prime, which no list of stickers does.
        if (form == Form.STICKERS || (text.indexOf('\'') < 0 && text.length() <= LONGEST_STICKERS)) {
            Line whole = form == Form.SCRAMBLE ? line : StickerLines.join(line.withText(text), input);
            String letters = bareLetters(whole);
            if (form == Form.STICKERS || (form == null && looksLikeStickers(letters, whole))) {
                return checked(letters.toUpperCase(Locale.ROOT));
            }
            if (letters.isEmpty()) {
                throw new InputException("there is neither a turn nor a sticker in " + Spelling.quote(line.text()));
            }
        }
        return Stickers.SOLVED.after(ScrambleParser.parse(text));
    }

    private static String bareLetters(Line line) {
        return String.join("", line.cells()).replace("/", "");
    }

    /**
     * Colours that are no turns settle it. Face letters are stickers when there are four of each; or when they are
     * written a face to a word, so that a typing error is reported, not solved as a scramble.
     */
    private static boolean looksLikeStickers(String letters, Line line) {
        int colours = 0;
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            if (!Character.isLetter(letter)) {
                return false;
            }
            colours += "WGYOgo".indexOf(letter) >= 0 ? 1 : 0;
        }
        if (colours * 5 >= letters.length() && letters.length() >= Geometry.FACE_STICKERS) {
            return true;
        }
        boolean fullCount = letters.length() == Geometry.STICKERS || letters.length() == STICKERS_OF_3X3X3;
        return fullCount
                && (line.cells().size() == 6
                        || counts(letters).values().stream().allMatch(count -> count * 6 == letters.length()));
    }

    private static Map<Character, Integer> counts(String letters) {
        Map<Character, Integer> counts = new LinkedHashMap<>();
        for (int i = 0; i < letters.length(); i++) {
            counts.merge(letters.charAt(i), 1, Integer::sum);
        }
        return counts;
    }

    private static Stickers checked(String letters) {
        if (letters.length() != Geometry.STICKERS) {
            throw new InputException(
                    "there are " + letters.length() + " stickers, but a 2x2x2 has " + Geometry.STICKERS);
        }
        Map<Character, Integer> counts = counts(letters);
        StringJoiner wrong = new StringJoiner(", ");
        counts.forEach((letter, count) -> {
            if (count != Geometry.FACE_STICKERS) {
                wrong.add(count + " of " + Spelling.quote(letter.toString()));
            }
        });
        if (wrong.length() > 0) {
            throw new InputException(
                    "each colour needs " + Geometry.FACE_STICKERS + " stickers, but there are " + wrong);
        }
        return new Stickers(letters);
    }
}
