package unpuzzle.engine.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text as puzzles read it: decoded, in lines, with comments and empty lines left out. It reads no further ahead than it
 * is asked to, so a batch of any length streams. For one thread at a time.
 */
public final class Input {
    private final String source;
    private final BufferedReader reader;
    private final List<String> commentMarks;
    private final List<Line> ahead = new ArrayList<>();
    private int taken;
    private long number;
    private boolean afterGap = true;
    private boolean ended;

    private Input(String source, Reader reader, int bufferSize, List<String> commentMarks) {
        this.source = source;
        this.reader = new BufferedReader(reader, bufferSize);
        this.commentMarks = List.copyOf(commentMarks);
    }

    /** Text given directly. Each of the marks starts a comment that runs to the end of its line. */
    public static Input of(String text, List<String> commentMarks) {
        return new Input("", new StringReader(text), 256, commentMarks);
    }

    /**
     * The text of a stream in UTF-8 or UTF-16, which the caller closes. Errors name it as {@code source}.
     *
     * @throws InputException if it cannot be read, or is not text
     */
    public static Input of(String source, InputStream stream, List<String> commentMarks) {
        try {
            return new Input(source, Decoding.open(source, stream), 1 << 16, commentMarks);
        } catch (IOException failure) {
            throw unreadable(source, String.valueOf(failure.getMessage()));
        }
    }

    /** Whether a line is left. */
    public boolean hasNext() {
        return peek(0) != null;
    }

    /**
     * Takes the next line.
     *
     * @throws InputException if there is none
     */
    public Line next() {
        Line line = peek(0);
        if (line == null) {
            throw new InputException("the input ends too soon");
        }
        // Dropping lines only once half are spent keeps a long look-ahead linear.
        if (++taken * 2 >= ahead.size()) {
            ahead.subList(0, taken).clear();
            taken = 0;
        }
        return line;
    }

    /** Takes this line if it is still the next. Unlike a look ahead, it never waits for more text. */
    public void skip(Line line) {
        if (taken < ahead.size() && ahead.get(taken).equals(line)) {
            next();
        }
    }

    /** The line after the next {@code skipped} ones, without taking it; null past the end. */
    public @Nullable Line peek(int skipped) {
        while (taken + skipped >= ahead.size() && !ended) {
            readLine();
        }
        return taken + skipped < ahead.size() ? ahead.get(taken + skipped) : null;
    }

    /** Whether a line is at hand, so that asking for it will not wait for a person or a pipe. */
    public boolean isReady() {
        try {
            while (taken == ahead.size() && !ended && reader.ready()) {
                readLine();
            }
            return taken < ahead.size();
        } catch (IOException failure) {
            // The next read reports it.
            return false;
        }
    }

    private void readLine() {
        String raw;
        try {
            raw = reader.readLine();
        } catch (IOException failure) {
            ended = true;
            throw unreadable(source, String.valueOf(failure.getMessage()));
        } catch (OutOfMemoryError endless) {
            ended = true;
            throw unreadable(source, "line " + (number + 1) + " is too long for the heap");
        }
        if (raw == null) {
            ended = true;
            return;
        }
        number++;
        String text = withoutComment(Decoding.plainSpaces(raw)).strip();
        if (!text.isEmpty()) {
            ahead.add(new Line(source, number, text, afterGap));
        }
        afterGap = text.isEmpty();
    }

    private String withoutComment(String line) {
        String text = line;
        for (String mark : commentMarks) {
            int start = text.indexOf(mark);
            if (start >= 0) {
                text = text.substring(0, start);
            }
        }
        return text;
    }

    private static InputException unreadable(String source, String cause) {
        return new InputException("cannot read " + source + ": " + cause, true);
    }
}
