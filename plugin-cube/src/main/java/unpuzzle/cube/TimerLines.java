package unpuzzle.cube;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the scramble in a line of a timer's export or of a numbered list. */
final class TimerLines {
    private static final String TIME = "(?:\\d+:)?\\d+\\.\\d{2,3}\\+?|DNF(?:\\([0-9:.+]*\\))?";

    /** A number, perhaps with a time, which is in brackets if it was the best or the worst; then a comment. */
    private static final Pattern LEAD =
            Pattern.compile("\\d{1,9}(?:[.):]|(?=\\s+[^\\s\\d]))\\s*(?:\\(?(?:" + TIME + ")\\)?(?:\\[[^\\]]*])?\\s+)?");

    private static final Pattern DATE = Pattern.compile("\\s@\\d{4}-\\d\\d-\\d\\d[ 0-9:]*$");

    private TimerLines() {}

    static String scrambleOf(String text) {
        if (!Character.isDigit(text.charAt(0))) {
            return text;
        }
        Matcher lead = LEAD.matcher(text);
        return lead.lookingAt() ? DATE.matcher(text.substring(lead.end())).replaceFirst("") : text;
    }
}
