package unpuzzle.launcher.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import unpuzzle.engine.Solver;
import unpuzzle.engine.placement.Filling;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.text.Palette;
import unpuzzle.launcher.console.Words;
import unpuzzle.launcher.format.Json;
import unpuzzle.launcher.format.TextLayout;

/** A position with all that {@code inspect} says about it. */
final class Inspection {
    /** Each move is shown with the whole board after it, which for a huge board would be gigabytes. */
    private static final long MOST_CHARACTERS_OF_MOVES = 20_000_000;

    private static final int MOST_MOVES_FOR_PEOPLE = 100;

    /** The score is a penalty where the answer is a finished board, and else an estimate. */
    private record Move(String step, String state, long score) {}

    private final Solver solver;
    private final Problem problem;
    private final List<String> played;
    private final Replay position;

    Inspection(Solver solver, Problem problem, List<String> played) {
        this.solver = solver;
        this.problem = problem;
        this.played = played;
        this.position = Playback.after(problem, played);
    }

    Replay position() {
        return position;
    }

    /** The next moves, as many as fit. */
    private List<Move> moves(List<String> steps) {
        List<Move> moves = new ArrayList<>();
        long characters = 0;
        for (int i = 0; i < steps.size() && characters < MOST_CHARACTERS_OF_MOVES; i++) {
            Replay next = Playback.after(problem, played);
            next.play(steps.get(i));
            Move move = new Move(
                    steps.get(i),
                    next.text(),
                    next instanceof Filling board ? board.penalty() : solver.withBudget("inspect", next::estimate));
            moves.add(move);
            characters += move.state().length();
        }
        return moves;
    }

    private String scoreName() {
        return position instanceof Filling ? "penalty" : "estimate";
    }

    String text(Palette palette) {
        StringBuilder text = new StringBuilder("\n").append(TextLayout.board(position.board(palette)));
        text.append(position.isSolved() ? "\nSolved." : "\nNot solved.");
        text.append(position instanceof Filling board ? " Penalty: " + Words.number(board.penalty()) + ".\n" : "\n");
        appendTable(text, "Heuristics", solver.withBudget("inspect", position::heuristics));
        appendTable(text, "Facts", position.facts());
        List<String> steps = position.nextSteps();
        List<List<String>> rows = new ArrayList<>(List.of(List.of("step", scoreName(), "state")));
        for (Move move : moves(steps.subList(0, Math.min(steps.size(), MOST_MOVES_FOR_PEOPLE)))) {
            rows.add(List.of(move.step(), Long.toString(move.score()), shortened(move.state())));
        }
        text.append(steps.isEmpty() ? "\nNo move is possible.\n" : "\nMoves\n" + Words.table(rows));
        return text.append(rows.size() - 1 < steps.size() ? "  and more, which --format json goes on with\n" : "")
                .toString();
    }

    private static void appendTable(StringBuilder text, String title, Map<String, ?> values) {
        List<List<String>> rows = new ArrayList<>();
        StringBuilder drawings = new StringBuilder();
        values.forEach((name, value) -> {
            String shown = String.valueOf(value);
            if (shown.contains("\n")) {
                drawings.append("  " + name + "\n" + Words.indented(shown, "    "));
            } else {
                rows.add(List.of(name, shortened(shown)));
            }
        });
        text.append(values.isEmpty() ? "" : "\n" + title + "\n" + Words.table(rows) + drawings);
    }

    private static String shortened(String value) {
        return value.length() > 2 * Words.LINE_WIDTH ? value.substring(0, Words.LINE_WIDTH / 2) + "..." : value;
    }

    String json(String puzzle, long instance) {
        return Json.line(json -> {
            json.writeStringField("puzzle", puzzle);
            json.writeNumberField("instance", instance);
            json.writeStringField("start", problem.replay().text());
            json.writeStringField("state", position.text());
            json.writeBooleanField("solved", position.isSolved());
            if (position instanceof Filling board) {
                json.writeNumberField("penalty", board.penalty());
            } else {
                Json.map(json, "heuristics", solver.withBudget("inspect", position::heuristics));
            }
            List<String> steps = position.nextSteps();
            List<Move> moves = moves(steps);
            json.writeArrayFieldStart("moves");
            for (Move move : moves) {
                json.writeStartObject();
                json.writeStringField("step", move.step());
                json.writeStringField("state", move.state());
                json.writeNumberField(scoreName(), move.score());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeBooleanField("moves_complete", moves.size() == steps.size());
            Json.map(json, "facts", position.facts());
        });
    }
}
