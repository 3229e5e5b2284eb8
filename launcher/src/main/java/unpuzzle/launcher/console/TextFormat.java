package unpuzzle.launcher.console;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import unpuzzle.engine.text.GridText;

/**
 * Formats numbers, durations, lists and tables for people. It does not use {@code java.text}, because loading the
 * locale data would slow every start. Nor does it use picocli's {@code TextTable}, which would read markup in a user's
 * text and break lines inside a step or a state.
 */
public final class TextFormat {
    public static final int LINE_WIDTH = 100;

    private TextFormat() {}

    /** Like {@code 1,234,567}. */
    public static String number(long number) {
        return number(BigInteger.valueOf(number));
    }

    public static String number(BigInteger number) {
        StringBuilder digits = new StringBuilder(number.toString());
        for (int at = digits.length() - 3; at > (number.signum() < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** Like {@code 1 step} or {@code 2 steps}. */
    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String duration(double seconds) {
        if (seconds < 0.0001) {
            return Math.round(seconds * 1e6) + " \u00b5s";
        }
        if (seconds < 0.01) {
            return tenths(seconds * 1000) + " ms";
        }
        if (seconds < 1) {
            return Math.round(seconds * 1000) + " ms";
        }
        if (seconds < 120) {
            return tenths(seconds) + " s";
        }
        long minutes = (long) (seconds / 60);
        if (minutes < 120) {
            return minutes + " min " + (long) seconds % 60 + " s";
        }
        return minutes < 72 * 60 ? minutes / 60 + " h " + minutes % 60 + " min" : number(minutes / (24 * 60)) + " days";
    }

    private static String tenths(double value) {
        long tenths = Math.round(value * 10);
        return tenths / 10 + "." + tenths % 10;
    }

    /** Cuts the text to this many code points. If it was cut, the last of them is an ellipsis. */
    public static String shortened(String text, int maxLength) {
        return text.codePointCount(0, text.length()) > maxLength
                ? text.substring(0, text.offsetByCodePoints(0, maxLength - 1)) + "\u2026"
                : text;
    }

    public static String indented(String lines, String indent) {
        return indent + lines.replace("\n", "\n" + indent).replace("\n" + indent + "\n", "\n\n") + "\n";
    }

    /** The prefix and then the items, wrapped between items. Further lines are indented by the prefix's width. */
    public static String wrapped(String prefix, Collection<String> items, String separator) {
        StringBuilder text = new StringBuilder(prefix);
        int lineStart = 0;
        boolean started = false;
        for (String item : items) {
            if (started && text.length() - lineStart + separator.length() + item.length() > LINE_WIDTH) {
                text.append(separator.stripTrailing()).append('\n');
                lineStart = text.length();
                text.append(" ".repeat(prefix.length()));
            } else if (started) {
                text.append(separator);
            }
            text.append(item);
            started = true;
        }
        return text.append('\n').toString();
    }

    /** A table of numbers, indented by two spaces. All columns but the first are aligned to the right. */
    public static String figures(List<List<String>> rows) {
        int[] widths = columnWidths(rows);
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            text.append("  ")
                    .append(row.get(0))
                    .append(" ".repeat(widths[0] - row.get(0).length()));
            for (int column = 1; column < widths.length; column++) {
                text.append(GridText.padded(row.get(column), widths[column] + 2));
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** A table of left-aligned columns, indented by two spaces. The last column wraps at spaces. */
    public static String table(List<List<String>> rows) {
        int[] widths = columnWidths(rows);
        int last = widths.length - 1;
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder lead = new StringBuilder("  ");
            for (int column = 0; column < last; column++) {
                lead.append(row.get(column))
                        .append(" ".repeat(widths[column] - row.get(column).length() + 2));
            }
            text.append(wrapped(lead.toString(), List.of(row.get(last).split(" ", -1)), " ")
                            .stripTrailing())
                    .append('\n');
        }
        return text.toString();
    }

    private static int[] columnWidths(List<List<String>> rows) {
        int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], row.get(column).length()));
        }
        return widths;
    }
}
