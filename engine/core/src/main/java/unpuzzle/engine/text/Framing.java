package unpuzzle.engine.text;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the instances among what else a file holds. Only what the puzzle cannot read is ever passed over, and only
 * where people put titles, so that a garbled instance in a batch is still an error in its place.
 */
final class Framing {
    /** Each try may read a long way, so after a few, a page of prose is an error rather than a title. */
    private static final int MOST_LINES_TRIED = 1000;

    private static final Pattern LABEL = Pattern.compile("(?i)(?:" + String.join("|", Columns.OF_INSTANCES)
            + "|initial(?:[ _]state)?|input|case)\\s*\\d{0,9}\\s*[:=]\\s*(?=\\S)");

    private final Input input;
    private boolean started;
    private long linesOfLast;
    private String lastTitleWord = "";
    private @Nullable Line firstPassed;
    private long passed;
    private @Nullable Consumer<String> listener;
    /** The lines of the instance being read, while anyone listens. */
    private @Nullable StringBuilder lines;

    Framing(Input input) {
        this.input = input;
    }

    <T> Optional<T> next(Predicate<Input> mayBeTitle, Function<Input, T> reader) {
        InputException firstError = null;
        long before = input.linesTaken();
        for (int titles = 0; input.hasNext(); titles++) {
            Line first = requireNonNull(input.peek(0));
            if (!started && takeHeader(first)) {
                continue;
            }
            boolean title = (titles < 4 || input.linesTaken() - before < MOST_LINES_TRIED)
                    && mayBeTitle.test(input)
                    && (titles > 0 || isPlaceForATitle(first))
                    && !isDamagedRow(first);
            Line unlabelled = unlabelled(first);
            if (!title && unlabelled == null) {
                return Optional.of(read(reader, true));
            }
            int mark = input.mark();
            try {
                return Optional.of(readOrUnlabelled(reader, mark, unlabelled, title));
            } catch (InputException bad) {
                if (!title) {
                    throw bad;
                }
                firstError = firstError == null ? bad : firstError;
                input.reset(mark, first);
                passOver(input.next());
                lastTitleWord = firstWord(first);
            } finally {
                input.unmark();
            }
        }
        if (!started && firstError != null) {
            started = true;
            firstPassed = null;
            throw firstError;
        }
        return Optional.empty();
    }

    private <T> T readOrUnlabelled(Function<Input, T> reader, int mark, @Nullable Line unlabelled, boolean title) {
        try {
            return read(reader, false);
        } catch (InputException bad) {
            if (unlabelled == null) {
                throw bad;
            }
            input.reset(mark, unlabelled);
            return read(reader, !title);
        }
    }

    /** {@code counts} says whether a failure is that of an instance, rather than perhaps of a title. */
    private <T> T read(Function<Input, T> reader, boolean counts) {
        Line first = requireNonNull(input.peek(0));
        long before = input.linesTaken();
        started |= counts;
        lines = listener == null ? null : new StringBuilder();
        try {
            if (first.isTooLong()) {
                throw input.next().error("the line is too long");
            }
            T instance = reader.apply(input);
            started = true;
            linesOfLast = input.linesTaken() - before;
            if (listener != null) {
                listener.accept(String.valueOf(lines));
            }
            return instance;
        } catch (InputException bad) {
            throw bad.at(first);
        } finally {
            // A reader that took nothing would be handed the same line for ever.
            if (input.linesTaken() == before) {
                input.next();
            }
            input.refuseLongLines();
        }
    }

    void listen(Consumer<String> instanceListener) {
        listener = instanceListener;
    }

    void took(Line line) {
        if (lines != null) {
            lines.append(lines.isEmpty() ? "" : line.startsParagraph() ? "\n\n" : "\n")
                    .append(line.padded());
        }
    }

    private boolean takeHeader(Line line) {
        Columns columns = Columns.named(line, Columns.OF_INSTANCES);
        if (columns != null) {
            input.next();
            input.rewrite(row -> columns.narrow(row, input));
        }
        return columns != null;
    }

    /** Words in the midst of instances of one line each, or in lower case, are more likely a garbled instance. */
    private boolean isPlaceForATitle(Line line) {
        String text = line.text();
        if (!started
                || text.endsWith(":")
                || Titles.isOrnament(text)
                || firstWord(line).equals(lastTitleWord)) {
            return true;
        }
        if (Character.isLowerCase(text.charAt(0))) {
            return false;
        }
        if (line.startsParagraph() || linesOfLast > 1) {
            return true;
        }
        Line next = input.peek(1);
        return next == null || next.isTitleLike();
    }

    /** Mostly small numbers, and as wide as the next line, such as a row with a spreadsheet's NaN in it. */
    private boolean isDamagedRow(Line line) {
        long numbers = line.cells().stream()
                .map(TileGrid::number)
                .filter(number -> number >= 0 && number < 100)
                .count();
        Line next = numbers * 2 > line.cellCount() ? input.peek(1) : null;
        return next != null && !next.startsParagraph() && next.cellCount() == line.cellCount();
    }

    private static String firstWord(Line line) {
        int end = 0;
        while (end < line.text().length() && Character.isLetter(line.text().charAt(end))) {
            end++;
        }
        return end == 0 ? " " : line.text().substring(0, end);
    }

    private static @Nullable Line unlabelled(Line line) {
        if (line.text().indexOf(':') < 0 && line.text().indexOf('=') < 0) {
            return null;
        }
        Matcher label = LABEL.matcher(line.text());
        return label.lookingAt() ? line.withText(line.text().substring(label.end())) : null;
    }

    void passOver(Line line) {
        if (!Titles.isOrnament(line.text())) {
            firstPassed = firstPassed == null ? line : firstPassed;
            passed++;
        }
    }

    Optional<String> passedOver() {
        Line first = firstPassed;
        return first == null
                ? Optional.empty()
                : Optional.of("line " + first.number() + ", " + Spelling.quote(first.text())
                        + (passed > 1 ? ", and " + (passed - 1) + " more" : ""));
    }
}
