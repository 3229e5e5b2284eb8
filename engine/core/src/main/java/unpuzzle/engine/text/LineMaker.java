package unpuzzle.engine.text;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes lines with content of raw ones, by a {@link Syntax}. It remembers the gaps between them. */
final class LineMaker {
    private static final Pattern LISTED_NUMBER = Pattern.compile("\"?[0-9._]{1,8}\"?,");

    private final String source;
    private final RawLines raw;
    private final Syntax syntax;
    private long number;
    private boolean afterGap = true;
    private boolean afterBracket;
    private long emptyLines;
    private boolean ended;

    LineMaker(String source, RawLines raw, Syntax syntax) {
        this.source = source;
        this.raw = raw;
        this.syntax = syntax;
    }

    boolean hasEnded() {
        return ended;
    }

    boolean isReady() {
        try {
            return !ended && raw.isReady();
        } catch (IOException failure) {
            // The next read reports it.
            return false;
        }
    }

    /** Reads one raw line. Null if it has no content, or there was none. */
    @Nullable
    Line read() {
        try {
            String whole = raw.next();
            ended = whole == null;
            return whole == null ? null : make(whole, ++number);
        } catch (IOException failure) {
            ended = true;
            throw unreadable(source, String.valueOf(failure.getMessage()));
        } catch (OutOfMemoryError endless) {
            ended = true;
            throw unreadable(source, "line " + (number + 1) + " is too long for the Java heap; -Xmx raises its size");
        }
    }

    private @Nullable Line make(String given, long at) throws IOException {
        String whole = given.equals(RawLines.TOO_LONG) ? given : Typography.plainSpaces(given);
        String content = given.equals(RawLines.TOO_LONG) ? "?" : content(whole);
        String text = content.strip();
        if (consistsOf(text, " \t,;\"")) {
            boolean isRow =
                    syntax.keepsEmptyRows && content.length() >= 3 && (!text.isEmpty() || content.contains("\t\t\t"));
            if (!isRow) {
                afterGap = true;
                emptyLines += whole.isBlank() || !text.isEmpty() ? 1 : 0;
                return null;
            }
            text = text.isEmpty() ? "," : text;
        } else if (text.startsWith("```") && text.matches("```[a-z]{0,12}")) {
            afterGap = true;
            return null;
        } else if (syntax.numeric && consistsOf(text, " \t,;[](){}")) {
            afterBracket = text.endsWith("[");
            return null;
        } else if (afterBracket && LISTED_NUMBER.matcher(text).matches()) {
            text = restOfList(text);
            content = text;
        }
        Line line = new Line(source, at, text, content, whole, afterGap, emptyLines);
        afterGap = false;
        afterBracket = false;
        emptyLines = 0;
        return line;
    }

    /** Without its comment, and with plain marks where the syntax wants them. */
    String content(String whole) {
        String text = whole;
        for (String mark : syntax.commentMarks) {
            int start = text.indexOf(mark);
            text = start < 0 ? text : text.substring(0, start);
        }
        return syntax.numeric ? Typography.plainMarks(text) : text;
    }

    private String restOfList(String first) throws IOException {
        StringBuilder list = new StringBuilder(first);
        for (String next = first; next.endsWith(",") && list.length() <= syntax.longestLine; list.append(next)) {
            number++;
            next = content(Typography.plainSpaces(requireNonNullElse(raw.next(), "")))
                    .strip();
        }
        return list.toString();
    }

    private static boolean consistsOf(String text, String characters) {
        int at = 0;
        while (at < text.length() && characters.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return at == text.length();
    }

    static InputException unreadable(String source, String cause) {
        return new InputException("cannot read " + source + ": " + cause, true);
    }
}
