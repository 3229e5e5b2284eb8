package unpuzzle.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A line of input that has content: never empty, with no comment and no space at either end. */
public final class Line {
    private static final String SEPARATORS = " \t,;|()[]{}\"";

    private final String source;
    private final long number;
    private final String text;
    private final boolean startsParagraph;

    Line(String source, long number, String text, boolean startsParagraph) {
        this.source = source;
        this.number = number;
        this.text = text;
        this.startsParagraph = startsParagraph;
    }

    /** The content. */
    public String text() {
        return text;
    }

    /** Its number in the text, from 1, counting empty lines and comments too. */
    public long number() {
        return number;
    }

    /** Whether this is the first line, or follows an empty line or a line of comment. */
    public boolean startsParagraph() {
        return startsParagraph;
    }

    /** Other text in this line's place, such as a part of it, so that errors still point here. */
    public Line withText(String other) {
        return new Line(source, number, other.strip(), startsParagraph);
    }

    /** The content split at spaces, commas, semicolons, bars, brackets and double quotes. */
    public List<String> cells() {
        List<String> cells = new ArrayList<>();
        forEachCell(cells::add);
        return cells;
    }

    /** Gives the {@link #cells} one at a time, for a line with too many to hold as strings. */
    public void forEachCell(Consumer<String> action) {
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || SEPARATORS.indexOf(text.charAt(i)) >= 0) {
                if (i > start) {
                    action.accept(text.substring(start, i));
                }
                start = i + 1;
            }
        }
    }

    /** The rows of a grid written on one line, as {@code 1 2/3 4} or {@code [[1, 2], [3, 4]]}; else this line alone. */
    public List<Line> rows() {
        List<Line> rows = new ArrayList<>();
        int start = 0;
        boolean content = false;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : '/';
            if (c == '/' || c == ']' || c == ')' || c == '}') {
                if (content) {
                    rows.add(withText(text.substring(start, i)));
                }
                start = i + 1;
                content = false;
            } else {
                content |= SEPARATORS.indexOf(c) < 0;
            }
        }
        return rows.isEmpty() ? List.of(this) : rows;
    }

    /** An error that names this line's file and number, for the caller to throw. */
    public InputException error(String cause) {
        if (source.isEmpty()) {
            return new InputException(number == 1 ? cause : "line " + number + ": " + cause, true);
        }
        return new InputException(source + ", line " + number + ": " + cause, true);
    }
}
