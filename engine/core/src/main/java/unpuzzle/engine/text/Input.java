package unpuzzle.engine.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Text as puzzles read it: decoded, in lines, with comments and empty lines left out. It reads no further ahead than it
 * is asked to, so a batch of any length streams. For one thread at a time.
 */
public final class Input {
    private final LineMaker maker;
    private final int longestLine;
    private final Framing framing = new Framing(this);
    private final List<Line> ahead = new ArrayList<>();
    private int taken;
    private boolean marked;
    private long takenInAll;
    private long emptyLinesTaken;
    private @Nullable Line tooLong;
    private Function<Line, @Nullable Line> rewriting = line -> line;

    private Input(String source, Reader reader, int bufferSize, Syntax syntax) {
        this.maker = new LineMaker(source, new RawLines(reader, bufferSize, syntax.longestLine), syntax);
        this.longestLine = syntax.longestLine;
    }

    /** Text given directly. */
    public static Input of(String text, Syntax syntax) {
        return new Input("", new StringReader(text), Math.min(text.length() + 1, 1 << 12), syntax);
    }

    /**
     * The text of a stream in UTF-8, UTF-16 or Windows-1252, which the caller closes. Errors name it as {@code source}.
     *
     * @throws InputException if it cannot be read, or is not text
     */
    public static Input of(String source, InputStream stream, Syntax syntax) {
        try {
            return new Input(source, Decoding.open(source, stream), 1 << 16, syntax);
        } catch (IOException failure) {
            throw LineMaker.unreadable(source, String.valueOf(failure.getMessage()));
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
        tooLong = tooLong == null && line.isTooLong() ? line : tooLong;
        takenInAll++;
        framing.took(line);
        emptyLinesTaken = 0;
        // Dropping lines only once half are spent keeps a long look-ahead linear.
        if (++taken * 2 >= ahead.size() && !marked) {
            if (taken == ahead.size()) {
                ahead.clear();
            } else {
                ahead.subList(0, taken).clear();
            }
            taken = 0;
        }
        return line;
    }

    /** The line after the next {@code skipped} ones, without taking it; null past the end. */
    public @Nullable Line peek(int skipped) {
        while (taken + skipped >= ahead.size() && !maker.hasEnded()) {
            add(maker.read());
        }
        return taken + skipped < ahead.size() ? ahead.get(taken + skipped) : null;
    }

    /** Whether a line is at hand, so that asking for it will not wait for a person or a pipe. */
    public boolean isReady() {
        while (taken == ahead.size() && maker.isReady()) {
            add(maker.read());
        }
        return taken < ahead.size();
    }

    /** Takes an empty line, if one stands before the next. For files in which an empty line is an entry. */
    public boolean takeEmptyLine() {
        Line line = peek(0);
        return line == null || emptyLinesTaken++ < line.emptyLinesBefore();
    }

    /**
     * Reads the next instance, passing over titles, footers, labels and the other columns of a table. A line is passed
     * over only if it may be a title and the reader fails on it. Empty if only such lines are left. After an error, the
     * next call goes on with what follows.
     *
     * @throws InputException naming the line and the cause
     */
    public <T> Optional<T> nextInstance(Predicate<Input> mayBeTitle, Function<Input, T> reader) {
        return framing.next(mayBeTitle, reader);
    }

    /**
     * From here on, leaves out what people write around a solution: titles, labels, the numbers of steps, and the other
     * columns of a table.
     *
     * @param beginsAStep whether a word may be the first of a step, so that its line is no title
     */
    public void expectSolutions(Predicate<String> beginsAStep) {
        rewrite(new SolutionLines(this, framing, beginsAStep));
    }

    /** From here on, gives the listener the lines of each instance that is read, as a text that holds it alone. */
    public void onInstance(Consumer<String> listener) {
        framing.listen(listener);
    }

    /** A few words on the lines that were passed over as titles, if there were any. */
    public Optional<String> passedOver() {
        return framing.passedOver();
    }

    private void add(@Nullable Line read) {
        Line line = read == null || read.isTooLong() ? read : rewriting.apply(read);
        if (line != null) {
            ahead.add(line);
        }
    }

    /** Changes or drops every line that is not yet taken. */
    void rewrite(Function<Line, @Nullable Line> change) {
        List<Line> pending = new ArrayList<>(ahead.subList(taken, ahead.size()));
        ahead.clear();
        taken = 0;
        rewriting = change;
        pending.forEach(this::add);
    }

    /** A line with one of its fields for its content. */
    Line narrowed(Line line, String field) {
        String content = maker.content(field);
        return content.isBlank() ? line : line.withText(content);
    }

    long linesTaken() {
        return takenInAll;
    }

    /** Throws if a line that was taken since the last call was past the limit. */
    void refuseLongLines() {
        Line line = tooLong;
        tooLong = null;
        if (line != null) {
            throw line.error("the line is too long; the limit is " + longestLine + " characters");
        }
    }

    /** Keeps the lines from here on, until {@link #unmark}. */
    int mark() {
        marked = true;
        return taken;
    }

    /** Goes back to a mark, with this line in the place of the first. */
    void reset(int mark, Line first) {
        taken = mark;
        ahead.set(mark, first);
    }

    void unmark() {
        marked = false;
    }
}
