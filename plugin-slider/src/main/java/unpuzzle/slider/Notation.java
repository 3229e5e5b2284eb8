package unpuzzle.slider;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Spelling;

/** Whose direction a step names. */
enum Notation {
    BLANK,
    TILE;

    private static final Map<String, String> WORDS = Map.of("UP", "U", "DOWN", "D", "LEFT", "L", "RIGHT", "R");

    String step(Direction ofBlank) {
        return (this == BLANK ? ofBlank : ofBlank.opposite()).name();
    }

    /** Where a step sends the blank. */
    Direction direction(String step) {
        for (Direction direction : Direction.ALL) {
            if (step(direction).equals(step)) {
                return direction;
            }
        }
        throw new InputException(Spelling.quote(step) + " is not a step; use U, D, L or R");
    }

    /**
     * Adds the steps in a word such as {@code R}, {@code left} or {@code rrdl}. Any other word is left for the referee.
     */
    static void split(String word, List<String> steps) {
        String upper = word.toUpperCase(Locale.ROOT);
        String letters = WORDS.getOrDefault(upper, upper);
        if (letters.chars().allMatch(letter -> "UDLR".indexOf(letter) >= 0)) {
            letters.chars()
                    .forEach(letter -> steps.add(
                            Direction.valueOf(Character.toString(letter)).name()));
        } else {
            steps.add(word);
        }
    }
}
