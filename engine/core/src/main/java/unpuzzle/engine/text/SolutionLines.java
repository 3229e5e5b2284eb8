package unpuzzle.engine.text;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Leaves out what people write around the steps of a solution. */
final class SolutionLines implements Function<Line, @Nullable Line> {
    private static final Pattern LABEL = Pattern.compile(
            "(?i)(?:(?:my |optimal )?(?:solution|answer|steps?|moves?|path)\\s*\\d{0,9}\\s*(?:\\([^)]{0,40}\\))?\\s*[:=]"
                    + "|\\d{1,9}[.)](?=\\s*\\p{L}))\\s*");

    private static final Pattern COUNT_AT_END =
            Pattern.compile("\\s\\(\\d{1,9}(?:[fq]\\*?| (?:moves?|steps?|turns?|[hq]tm))\\)$");
    private static final Pattern ARROW = Pattern.compile("\\s(?:->|=>|→)\\s");

    private final Input input;
    private final Framing framing;
    private final Predicate<String> beginsAStep;
    private final Set<String> firstWords = new HashSet<>();
    private @Nullable Columns columns;
    private boolean started;
    private long emptyLines;

    SolutionLines(Input input, Framing framing, Predicate<String> beginsAStep) {
        this.input = input;
        this.framing = framing;
        this.beginsAStep = beginsAStep;
    }

    @Override
    public @Nullable Line apply(Line given) {
        if (!started && columns == null) {
            columns = Columns.named(given, Columns.OF_SOLUTIONS);
            if (columns != null) {
                return null;
            }
        }
        Line line = columns == null ? given : columns.narrow(given, input);
        if (line == null) {
            return null;
        }
        Matcher label = LABEL.matcher(line.text());
        boolean labelled = label.lookingAt();
        String text = labelled ? line.text().substring(label.end()) : line.text();
        // "Moves: 6" is a count, and no step.
        if ((labelled && text.matches("\\d{0,3}")) || (!labelled && isTitle(line))) {
            framing.passOver(line);
            emptyLines += started ? line.emptyLinesBefore() : 0;
            return null;
        }
        text = text.endsWith(")") ? COUNT_AT_END.matcher(text).replaceFirst("") : text;
        text = text.indexOf('>') >= 0 || text.indexOf('→') >= 0
                ? ARROW.matcher(text).replaceAll(" ")
                : text;
        started = true;
        Line kept =
                (text.equals(line.text()) || text.isBlank() ? line : line.withText(text)).afterEmptyLines(emptyLines);
        emptyLines = 0;
        return kept;
    }

    private boolean isTitle(Line line) {
        if (!line.isTitleLike() || Titles.isOrnament(line.text())) {
            return line.text().startsWith("===");
        }
        List<String> words = line.cells();
        String first = words.isEmpty() ? "" : words.get(0);
        boolean title = line.text().endsWith(":")
                || (!Character.isLowerCase(line.text().charAt(0)) && (words.size() > 1 || !started));
        if (title && !firstWords.contains(first) && !beginsAStep.test(first)) {
            return true;
        }
        firstWords.add(first);
        return false;
    }
}
