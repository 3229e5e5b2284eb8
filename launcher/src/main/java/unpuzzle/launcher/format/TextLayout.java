package unpuzzle.launcher.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Result;
import unpuzzle.engine.Status;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.text.Palette;
import unpuzzle.launcher.batch.Instance;
import unpuzzle.launcher.console.Words;

/** A result for a person at a terminal: what was asked, the board, the answer, and what it took. */
public final class TextLayout {
    private static final int MOST_BOARD_LINES = 64;

    private TextLayout() {}

    public static String result(Context context, Instance instance, Result result) {
        String algorithm =
                result.algorithm() + (context.algorithm().equals(Engine.AUTO) ? ", picked by " + Engine.AUTO : "");
        StringBuilder text = new StringBuilder(heading(instance, context.puzzle() + " with " + algorithm));
        List<String> settings = new ArrayList<>();
        for (Map.Entry<String, String> option : result.options().entrySet()) {
            settings.add(option.getKey() + " " + option.getValue());
        }
        text.append(settings.isEmpty() ? "" : Words.wrapped("", settings, ", "));
        text.append('\n')
                .append(board(result.problem().replay(), context.console().palette()))
                .append('\n');
        for (String attempt : result.abandoned()) {
            text.append(attempt).append(".\n");
        }
        text.append(verdict(result)).append(result.steps().isEmpty() ? ".\n" : ":\n");
        if (!result.steps().isEmpty()) {
            text.append(Words.wrapped("  ", result.steps(), separator(result.steps())));
        }
        return text.append('\n').append(effort(result)).append('\n').toString();
    }

    public static String heading(Instance instance, String title) {
        return (instance.number() > 1 ? "\n" : "") + (instance.inBatch() ? "Instance " + instance.number() + ": " : "")
                + title + "\n";
    }

    public static String board(Replay position, Palette palette) {
        String board = position.board(palette);
        int lines = 1;
        for (int at = board.indexOf('\n'); at >= 0; at = board.indexOf('\n', at + 1)) {
            lines++;
        }
        return Words.indented(
                lines > MOST_BOARD_LINES ? "(a board of " + Words.count(lines, "row") + ")" : board, "  ");
    }

    /** One sentence, without its full stop. */
    public static String verdict(Result result) {
        if (result.status() != Status.SOLVED) {
            return (result.status() == Status.UNSOLVABLE ? "Proved unsolvable: " : "Gave up: ") + result.reason();
        }
        if (result.steps().isEmpty()) {
            return "Already solved: no steps are needed";
        }
        String cost = result.cost() == result.steps().size() ? "" : " at a cost of " + Words.number(result.cost());
        return "Solved in " + Words.count(result.steps().size(), "step") + cost
                + (result.isOptimal() ? ", proved optimal" : ", not proved optimal");
    }

    private static String separator(List<String> steps) {
        for (String step : steps) {
            if (step.indexOf(' ') >= 0) {
                return ", ";
            }
        }
        return " ";
    }

    private static String effort(Result result) {
        String memory = result.peakBytes() < 1 << 20 ? "" : " and " + Words.number(result.peakBytes() >> 20) + " MiB";
        String nodes = result.expanded() + result.generated() == 0
                ? "No search, "
                : Words.count(result.generated(), "node") + " generated, " + Words.number(result.expanded())
                        + " expanded, ";
        return nodes + "in " + Words.duration(result.seconds()) + memory + ". Seed " + result.seed() + ".";
    }
}
