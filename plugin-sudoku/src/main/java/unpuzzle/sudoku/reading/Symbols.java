package unpuzzle.sudoku.reading;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Spelling;
import unpuzzle.engine.text.TileGrid;

/** The alphabets that write each number of a large grid as one character. Each is named by its range for a 16x16. */
public enum Symbols {
    FROM_ONE("1-9A-G", "123456789ABCDEFGHIJKLMNOP"),
    FROM_ZERO("0-F", "0123456789ABCDEFGHIJKLMNO"),
    LETTERS("A-P", "ABCDEFGHIJKLMNOPQRSTUVWXY");

    private static final String EMPTY_MARKS = "0._*xX-?";

    /** By ASCII character. A branch on whether each cell is empty would often be mispredicted. */
    private static final int[] PLAIN_VALUES = new int[128];

    static {
        Arrays.setAll(PLAIN_VALUES, mark -> EMPTY_MARKS.indexOf(mark) >= 0 ? 0 : Character.digit(mark, 10));
    }

    private final String word;
    private final String characters;

    Symbols(String word, String characters) {
        this.word = word;
        this.characters = characters;
    }

    static Symbols parse(String text) {
        for (Symbols symbols : values()) {
            if (symbols.word.equalsIgnoreCase(text)) {
                return symbols;
            }
        }
        throw new InputException(Spelling.unknown(
                "value", text, Stream.of(values()).map(Symbols::toString).toList()));
    }

    /** The value of a digit; 0 for the mark of an empty cell, and -1 for any other character. */
    static int plainValue(char mark) {
        return mark < PLAIN_VALUES.length ? PLAIN_VALUES[mark] : -1;
    }

    static int plainValue(String cell) {
        if (cell.isEmpty() || cell.equals("..") || cell.equals("__") || cell.equals("--")) {
            return 0;
        }
        return cell.length() == 1 ? plainValue(cell.charAt(0)) : TileGrid.number(cell);
    }

    /** Infers the alphabet from the cells; null for ordinary numbers. Throws if it is ambiguous. */
    static @Nullable Symbols of(List<String> cells, int size) {
        int zeros = 0;
        int highest = 0;
        boolean digits = false;
        boolean letters = false;
        boolean otherEmpties = false;
        for (String cell : cells) {
            boolean letter = cell.length() == 1 && plainValue(cell) < 0 && LETTERS.value(cell, size) > 0;
            letters |= letter;
            digits |= plainValue(cell) > 0;
            zeros += cell.equals("0") ? 1 : 0;
            otherEmpties |= plainValue(cell) == 0 && !cell.startsWith("0");
            highest = Math.max(highest, letter ? 9 + LETTERS.value(cell, size) : plainValue(cell));
        }
        if (letters && !digits) {
            return LETTERS;
        }
        if (size <= 9) {
            return null;
        }
        // A 0 is a symbol if something else marks the empty cells, or if the grid is full.
        if (zeros > 0 && zeros <= size && highest < size && (otherEmpties || zeros == size)) {
            return FROM_ZERO;
        }
        if (letters && zeros == 0 && highest < size) {
            throw new InputException(
                    "with neither a 0 nor a " + FROM_ONE.label(size) + " in it, the grid may count from 0 or from 1;"
                            + " add --symbols " + FROM_ZERO + " or --symbols " + FROM_ONE);
        }
        return letters ? FROM_ONE : null;
    }

    /**
     * Whether the cells are clearly ordinary numbers and not these symbols. Grids are always printed in ordinary
     * numbers, and must read back whatever {@code --symbols} says.
     */
    boolean isRuledOutBy(List<String> cells, int size) {
        if (cells.stream().anyMatch(cell -> plainValue(cell) < 0)) {
            return false;
        }
        return this != FROM_ZERO
                || Collections.frequency(cells, "0") > size
                || cells.stream().anyMatch(cell -> plainValue(cell) == size);
    }

    /** The number that a cell stands for; 0 if it is empty, and -1 if it is not a cell. */
    int value(String cell, int size) {
        int index = cell.length() == 1 ? characters.indexOf(Character.toUpperCase(cell.charAt(0))) : -1;
        int plain = plainValue(cell);
        if (index >= 0 && (index < size || plain != 0)) {
            return index + 1;
        }
        return plain > 0 && this == FROM_ZERO ? plain + 1 : plain > 0 && this == LETTERS ? -1 : plain;
    }

    public String label(int number) {
        return number <= characters.length() ? characters.substring(number - 1, number) : Integer.toString(number);
    }

    @Override
    public String toString() {
        return word;
    }
}
