package unpuzzle.cube;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Spelling;

/**
 * Reads cubers' notation: turns, rotations, {@code (R U)3}, the commutator {@code [R, U]} and the conjugate {@code [F:
 * R]}.
 */
final class ScrambleParser {
    static final int MAX_NESTING = 100;
    static final int MAX_TURNS = 2_000_000;

    /** The apostrophe, what word processors and keyboards put in its place, and the i of "inverted". */
    private static final String PRIMES = "'’‘′‵ʼʹ´`＇i";

    /** By the letter from A, and the character after it. */
    private static final @Nullable Turn[] PLAIN_TURNS = new Turn[32 * 64];

    static {
        for (Face face : Face.ALL) {
            for (int quarters = 1; quarters < 4; quarters++) {
                PLAIN_TURNS[(face.name().charAt(0) - 'A') * 64 + " 2'".charAt(quarters - 1)] = Turn.of(face, quarters);
            }
        }
    }

    private final String text;
    private final int size;
    private final List<Turn> turns = new ArrayList<>();
    private int at;

    private ScrambleParser(String text, int size) {
        this.size = size;
        this.text = text;
    }

    static List<Turn> parse(String text, int size) {
        List<Turn> plain = plainTurns(text);
        if (plain != null) {
            return plain;
        }
        ScrambleParser parser = new ScrambleParser(text, size);
        parser.sequence(0, false);
        if (parser.at < text.length()) {
            throw parser.unexpected();
        }
        return parser.turns;
    }

    /** Nearly every scramble is words like R, U' and F2, which a table reads in a fifth of the time. Else null. */
    private static @Nullable List<Turn> plainTurns(String text) {
        int length = text.length();
        List<Turn> turns = new ArrayList<>(Math.min(length / 2 + 1, 64));
        for (int at = 0; at < length && length <= MAX_TURNS; ) {
            char mark = at + 1 < length ? text.charAt(at + 1) : ' ';
            int marked = (' ' - mark) >>> 31;
            int letter = text.charAt(at) - 'A';
            Turn turn = letter >= 0 && letter < 32 && mark < 64 ? PLAIN_TURNS[letter * 64 + mark] : null;
            at += 2 + marked;
            if (turn == null || (at <= length && text.charAt(at - 1) != ' ')) {
                return null;
            }
            turns.add(turn);
        }
        return length <= MAX_TURNS ? turns : null;
    }

    /** Reads up to a closing mark. Outside square brackets, a comma is only punctuation. */
    private void sequence(int nesting, boolean inSquareBrackets) {
        if (nesting > MAX_NESTING) {
            throw new InputException("brackets are nested more than " + MAX_NESTING + " deep");
        }
        while (at < text.length()) {
            char c = text.charAt(at);
            if (c == ')' || c == ']' || c == ':' || (c == ',' && inSquareBrackets)) {
                return;
            }
            int start = turns.size();
            if (Character.isWhitespace(c) || c == ',' || c == ';' || c == '"' || c == '“' || c == '”') {
                at++;
            } else if (c == '(') {
                at++;
                sequence(nesting + 1, false);
                close(')');
                repeatGroup(start);
            } else if (c == '[') {
                at++;
                bracketed(nesting + 1);
                repeatGroup(start);
            } else {
                turn();
            }
        }
    }

    private void bracketed(int nesting) {
        int start = turns.size();
        sequence(nesting, true);
        int middle = turns.size();
        boolean commutator = take(",");
        if (commutator || take(":")) {
            sequence(nesting, true);
            int end = turns.size();
            if (at < text.length() && text.charAt(at) == ',') {
                throw new InputException(
                        "square brackets make a commutator of two parts, as in [R, U]; a plain list needs none");
            }
            append(inverse(start, middle));
            append(commutator ? inverse(middle, end) : List.of());
        }
        close(']');
    }

    private void turn() {
        char letter = text.charAt(at);
        int face = Stickers.FACE_LETTERS.indexOf(letter);
        int wide = "urfdlb".indexOf(letter);
        int rotation = "yxz".indexOf(letter);
        int slice = Turn.SLICES.indexOf(letter);
        int axis = Math.max(Math.max(face, wide), Math.max(rotation, slice));
        if (axis < 0) {
            throw unexpected();
        }
        if (slice >= 0 && size == 2) {
            throw new InputException(letter + " turns a middle layer, and the 2x2x2 has none; --size 3 is the 3x3x3");
        }
        at++;
        boolean isWide = wide >= 0 || (face >= 0 && take("w"));
        // With two layers, a wide turn takes the whole cube, as a rotation does.
        Turn.Layers layers = rotation >= 0 || (isWide && size == 2)
                ? Turn.Layers.ALL
                : isWide ? Turn.Layers.WIDE : slice >= 0 ? Turn.Layers.MIDDLE : Turn.Layers.OUTER;
        int quarters = (int) Math.floorMod(amount(), 4L);
        if (quarters != 0) {
            append(List.of(new Turn(Face.ALL.get(axis), quarters, layers)));
        }
    }

    /** The count and the prime after a turn or a group, in either order; negative for a prime. */
    private long amount() {
        boolean prime = take(PRIMES);
        int start = at;
        long count = 0;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            count = count * 10 + text.charAt(at++) - '0';
            if (count > MAX_TURNS) {
                throw tooLong();
            }
        }
        long times = at == start ? 1 : count;
        return prime || take(PRIMES) ? -times : times;
    }

    private void repeatGroup(int start) {
        long amount = amount();
        if (amount == 1) {
            return;
        }
        List<Turn> group = amount < 0 ? inverse(start, turns.size()) : List.copyOf(turns.subList(start, turns.size()));
        turns.subList(start, turns.size()).clear();
        for (long i = 0; i < Math.abs(amount) && !group.isEmpty(); i++) {
            append(group);
        }
    }

    private List<Turn> inverse(int from, int to) {
        List<Turn> inverse = new ArrayList<>(to - from);
        for (int i = to - 1; i >= from; i--) {
            inverse.add(turns.get(i).inverse());
        }
        return inverse;
    }

    private void append(List<Turn> more) {
        if (turns.size() + more.size() > MAX_TURNS) {
            throw tooLong();
        }
        turns.addAll(more);
    }

    private boolean take(String anyOf) {
        boolean found = at < text.length() && anyOf.indexOf(text.charAt(at)) >= 0;
        at += found ? 1 : 0;
        return found;
    }

    private void close(char bracket) {
        if (!take(String.valueOf(bracket))) {
            throw at == text.length() ? new InputException("a closing " + bracket + " is missing") : unexpected();
        }
    }

    private static InputException tooLong() {
        return new InputException("the scramble expands to more than " + MAX_TURNS + " turns");
    }

    private InputException unexpected() {
        int start = text.lastIndexOf(' ', at) + 1;
        int end = text.indexOf(' ', at);
        return new InputException(Spelling.quote(text.substring(start, end < 0 ? text.length() : end))
                + " is not a turn (at character " + (at + 1) + "); turns look like R, U' and F2");
    }
}
