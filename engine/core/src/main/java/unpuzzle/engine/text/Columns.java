package unpuzzle.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The column of a table that holds what is to be read, as its header names it.
 *
 * @param goal the column of the goals, or -1
 */
record Columns(char delimiter, int count, int wanted, int goal, String name) {
    /** The likeliest first. */
    static final List<String> OF_INSTANCES = List.of(
            "start",
            "scramble",
            "puzzle",
            "quiz",
            "quizzes",
            "question",
            "board",
            "grid",
            "state",
            "instance",
            "problem");

    static final List<String> OF_SOLUTIONS = List.of("solution", "answer", "steps", "moves", "end");

    /** Null unless the line is a header of several columns, one with such a name. */
    static @Nullable Columns named(Line header, List<String> names) {
        for (int kind = 0; kind < 3 && header.text().length() < 10_000; kind++) {
            char delimiter = "\t;,".charAt(kind);
            if (header.whole().indexOf(delimiter) < 0) {
                continue;
            }
            List<String> fields = new ArrayList<>();
            for (String field : split(header.whole(), delimiter)) {
                fields.add(field.strip().toLowerCase(Locale.ROOT));
            }
            for (String name : names) {
                int wanted = fields.contains(name) ? fields.indexOf(name) : fields.indexOf(name + "s");
                if (wanted >= 0) {
                    int goal = names.equals(OF_INSTANCES) ? fields.indexOf("goal") : -1;
                    return new Columns(delimiter, fields.size(), wanted, goal, fields.get(wanted));
                }
            }
        }
        return null;
    }

    /** A line that is no row of this table is left whole, for the reader to judge. A repeated header is dropped. */
    @Nullable
    Line narrow(Line row, Input input) {
        List<String> fields = split(row.whole(), delimiter, count + 64);
        while (fields.size() > count && fields.get(fields.size() - 1).isBlank()) {
            fields.remove(fields.size() - 1);
        }
        // Editors and spreadsheets drop the empty fields at the end of a row.
        if (fields.size() > count || fields.size() <= Math.max(Math.max(wanted, goal), 1)) {
            return row;
        }
        if (fields.get(wanted).strip().equalsIgnoreCase(name)) {
            return null;
        }
        return input.narrowed(
                row, fields.get(wanted) + (goal < 0 || fields.get(goal).isBlank() ? "" : " -> " + fields.get(goal)));
    }

    static List<String> split(String text, char delimiter) {
        return split(text, delimiter, Integer.MAX_VALUE);
    }

    /** As in CSV: a field that opens with a double quote runs to the closing one, and a doubled quote is a quote. */
    private static List<String> split(String text, char delimiter, int most) {
        List<String> fields = new ArrayList<>();
        StringBuilder field = new StringBuilder();
        boolean quoted = false;
        boolean blank = true;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '"' && quoted && text.startsWith("\"", at + 1)) {
                field.append(text.charAt(at++));
            } else if (c == '"' && (quoted || blank)) {
                quoted = !quoted;
            } else if (c == delimiter && !quoted && fields.size() < most) {
                fields.add(field.toString());
                field.setLength(0);
                blank = true;
                continue;
            } else {
                field.append(c);
            }
            blank &= c == ' ';
        }
        fields.add(field.toString());
        return fields;
    }
}
