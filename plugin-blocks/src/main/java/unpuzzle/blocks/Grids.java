package unpuzzle.blocks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.Line;

/**
 * The lines of one instance, cut into a board's rows and a goal's.
 *
 * @param goal empty if none is drawn
 */
record Grids(List<Line> board, List<Line> goal) {
    static final int KLOTSKI_CELLS = 20;
    static final int RUSH_HOUR_CELLS = 36;

    private static final Pattern ARROW = Pattern.compile("->|→|(?<=/)\\s*+(?i:goal):?\\s*+(?=/)");
    private static final Pattern DATABASE_LINE =
            Pattern.compile("(?:\\d++[\\s,;]++)?([^\\s,;/]{36})(?:[\\s,;][\\s,;\\d]*+)?");
    private static final Pattern STEP = Pattern.compile("\\S(?::[UDLRudlr]+|[+-]\\d+)(?:[\\s,;].*)?");

    static Grids read(Input input) {
        Line first = input.next();
        String[] sides = ARROW.split(first.text(), 2);
        if (sides.length == 2) {
            return new Grids(rows(first.withText(sides[0])), rows(first.withText(sides[1])));
        }
        Matcher database = DATABASE_LINE.matcher(first.text());
        boolean listed = database.matches() && first.text().length() > RUSH_HOUR_CELLS;
        if (listed || first.text().contains("/")) {
            return withGoalAfter(listed ? List.of(first.withText(database.group(1))) : first.rows(), input);
        }
        int width = Drawing.characters(first).length;
        if ((width == KLOTSKI_CELLS || width == RUSH_HOUR_CELLS) && !leadsToAGoal(input)) {
            return new Grids(List.of(first), List.of());
        }
        List<Line> rows = new ArrayList<>(List.of(first));
        // Empty lines between rows count for nothing if a goal is still to come.
        boolean spaced = leadsToAGoal(input);
        boolean beside = first.cellCount() == 3 && isGoalWord(first.cells().get(1));
        long cells = width;
        for (Line next;
                (next = input.peek(0)) != null && isRow(next) && (spaced || !next.startsParagraph());
                input.next()) {
            int nextWidth = Drawing.characters(next).length;
            if (nextWidth != width && !beside && (isWords(first) || isWords(next))) {
                break;
            }
            // Past the limit the rest is only taken, so that it does not pass for further boards.
            if (cells <= 2L * Layout.MAX_CELLS) {
                rows.add(next);
            }
            cells += Math.max(nextWidth, 1);
        }
        return beside ? sideBySide(rows) : withGoalAfter(rows, input);
    }

    /** Any character can be a piece, so words are a row if the next line is as wide. */
    static boolean mayBeTitle(Input input) {
        Line line = requireNonNull(input.peek(0));
        if (!isWords(line) && !line.text().matches("([=-])\\1{4,}+")) {
            return false;
        }
        Line next = input.peek(1);
        return next == null
                || next.startsParagraph()
                || Drawing.characters(next).length != Drawing.characters(line).length
                || line.text().matches(".*\\b\\p{Lu}\\p{Ll}{2,}\\b.*")
                || (isAscii(next) && !isAscii(line));
    }

    private static boolean isAscii(Line line) {
        return line.text().chars().allMatch(character -> character < 128);
    }

    /** Rows of capitals can spell anything, so one word alone must be written as a word is. */
    private static boolean isWords(Line line) {
        String text = line.text();
        int width = text.length() > 400 ? 0 : Drawing.characters(line).length;
        boolean flat = line.cellCount() == 1 && width >= KLOTSKI_CELLS - 2;
        return width > 0
                && !flat
                && line.isTitleLike()
                && !text.contains("->")
                && (text.contains(" ") || !text.contains("/"))
                && !text.matches("(?:[^\\s,;]*[.#@][^\\s,;]*[.#@]|[A-Z]{3,4}|[-=*~]+)")
                && !DATABASE_LINE.matcher(text).matches();
    }

    private static List<Line> rows(Line line) {
        if (line.cellCount() == 0) {
            throw line.error("a grid is missing; write GRID -> GOAL");
        }
        return line.rows();
    }

    private static boolean isGoalWord(String text) {
        return text.equalsIgnoreCase("goal") || text.equalsIgnoreCase("goal:") || text.equals("->");
    }

    private static boolean isRow(Line line) {
        String text = line.text();
        return !isGoalWord(text)
                && !text.contains("/")
                && !text.contains("->")
                && !STEP.matcher(text).matches()
                && (text.length() == RUSH_HOUR_CELLS
                        || !DATABASE_LINE.matcher(text).matches());
    }

    /** Whether the next lines are more rows and then the word {@code goal}, all in one paragraph or each in its own. */
    private static boolean leadsToAGoal(Input input) {
        int mostRows = 200;
        Line first = input.peek(0);
        for (int ahead = 0; first != null && ahead < mostRows; ahead++) {
            Line line = input.peek(ahead);
            if (line == null || !isRow(line) || line.startsParagraph() != first.startsParagraph()) {
                return line != null && isGoalWord(line.text());
            }
        }
        return false;
    }

    private static Grids withGoalAfter(List<Line> board, Input input) {
        Line next = input.peek(0);
        if (next == null || !isGoalWord(next.text())) {
            return new Grids(board, List.of());
        }
        input.next();
        List<Line> goal = new ArrayList<>();
        for (Line row;
                goal.size() < board.size()
                        && (row = input.peek(0)) != null
                        && (isRow(row) || (goal.isEmpty() && row.text().contains("/"))); ) {
            goal.addAll(input.next().rows());
        }
        if (goal.isEmpty()) {
            throw next.error("the goal's grid is missing");
        }
        return new Grids(board, goal);
    }

    private static Grids sideBySide(List<Line> lines) {
        Grids grids = new Grids(new ArrayList<>(), new ArrayList<>());
        for (Line line : lines) {
            List<String> words = line.cellCount() == 0 ? List.of(line.text()) : line.cells();
            grids.board.add(line.withText(words.get(0)));
            grids.goal.add(line.withText(words.get(words.size() - 1)));
        }
        return grids;
    }
}
