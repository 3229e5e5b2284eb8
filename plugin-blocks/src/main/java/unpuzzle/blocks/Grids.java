package unpuzzle.blocks;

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

    private static final Pattern ARROW = Pattern.compile("->|→|(?<=/)\\s*(?i:goal):?\\s*(?=/)");
    private static final Pattern DATABASE_LINE = Pattern.compile("\\d+[\\s,;]+(\\S{36})(?:[\\s,;]+\\d+)*");
    private static final Pattern STEP = Pattern.compile("\\S(?::[UDLRudlr]+|[+-]\\d+)(?:[\\s,;].*)?");

    static Grids read(Input input) {
        Line first = input.next();
        String[] sides = ARROW.split(first.text(), 2);
        if (sides.length == 2) {
            return new Grids(rows(first.withText(sides[0])), rows(first.withText(sides[1])));
        }
        Matcher database = DATABASE_LINE.matcher(first.text());
        if (database.matches() || first.text().contains("/")) {
            return withGoalAfter(database.matches() ? List.of(first.withText(database.group(1))) : first.rows(), input);
        }
        int width = Drawing.characters(first).length;
        if ((width == KLOTSKI_CELLS || width == RUSH_HOUR_CELLS) && !leadsToAGoal(input)) {
            return new Grids(List.of(first), List.of());
        }
        List<Line> rows = new ArrayList<>(List.of(first));
        // Empty lines between rows count for nothing if a goal is still to come.
        boolean spaced = leadsToAGoal(input);
        for (Line next; (next = input.peek(0)) != null && isRow(next) && (spaced || !next.startsParagraph()); ) {
            rows.add(input.next());
        }
        return first.cells().size() == 3 && isGoalWord(first.cells().get(1))
                ? sideBySide(rows)
                : withGoalAfter(rows, input);
    }

    private static List<Line> rows(Line line) {
        if (line.cells().isEmpty()) {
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
                && !DATABASE_LINE.matcher(text).matches();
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
            List<String> words = line.cells();
            grids.board.add(line.withText(words.get(0)));
            grids.goal.add(line.withText(words.get(words.size() - 1)));
        }
        return grids;
    }
}
