package unpuzzle.engine.text;

import java.util.List;

/** How a puzzle's text is cut into lines, before its own reader sees them. Immutable. */
public final class Syntax {
    /** {@code #} and {@code //} start comments, and a line has at most 16 million characters. */
    public static final Syntax STANDARD = new Syntax(List.of("#", "//"), 16_000_000, false, false);

    /** No comments and no limit, for text that a program wrote. */
    public static final Syntax PLAIN = new Syntax(List.of(), Integer.MAX_VALUE - 8, false, false);

    final List<String> commentMarks;
    final int longestLine;
    final boolean numeric;
    final boolean keepsEmptyRows;

    private Syntax(List<String> commentMarks, int longestLine, boolean numeric, boolean keepsEmptyRows) {
        this.commentMarks = commentMarks;
        this.longestLine = longestLine;
        this.numeric = numeric;
        this.keepsEmptyRows = keepsEmptyRows;
    }

    /** With these as the marks that start a comment, which runs to the end of its line. */
    public Syntax withComments(String... marks) {
        return new Syntax(List.of(marks), longestLine, numeric, keepsEmptyRows);
    }

    /** With an instance refused where a line has more characters than this. Such a line is never held in memory. */
    public Syntax withLongestLine(int characters) {
        return new Syntax(commentMarks, characters, numeric, keepsEmptyRows);
    }

    /**
     * For boards of numbers, where typography means nothing. Dashes, dots, quotes, box drawing and wide digits become
     * their plain look-alikes; lines of brackets alone are dropped; and a list with a number to a line becomes one
     * line.
     */
    public Syntax numeric() {
        return new Syntax(commentMarks, longestLine, true, keepsEmptyRows);
    }

    /** With a spreadsheet's empty rows, such as {@code ,,,}, kept as lines. Otherwise they are empty lines. */
    public Syntax withEmptyRows() {
        return new Syntax(commentMarks, longestLine, numeric, true);
    }
}
