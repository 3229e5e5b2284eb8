package unpuzzle.engine;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.rules.RulesReplay;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;

/** Makes the problem that is left after some steps. */
final class Remainder {
    private Remainder() {}

    static Problem of(Problem problem, List<String> steps, Puzzle puzzle, Options options) {
        Replay position = problem.replay();
        steps.forEach(position::play);
        // Plain rules need no text that reads back.
        if (position instanceof RulesReplay<?> plain) {
            return plain.remainder();
        }
        Problem read = read(position.text(), puzzle, options);
        Map<String, String> given = new HashMap<>();
        for (Option<?> option : puzzle.options()) {
            String setting = problem.settings().get(option.name());
            // The one-line form may lose what the instance's own format implied, such as its goal.
            if (setting != null && !setting.equals(read.settings().get(option.name()))) {
                given.put(option.name(), setting);
            }
        }
        if (given.isEmpty()) {
            return read;
        }
        for (Option<?> option : puzzle.options()) {
            if (options.isGiven(option)) {
                given.putIfAbsent(option.name(), requireNonNull(options.texts().get(option.name())));
            }
        }
        return read(position.text(), puzzle, Options.parse(puzzle.options(), given));
    }

    private static Problem read(String text, Puzzle puzzle, Options options) {
        try {
            return puzzle.read(Input.of(text, puzzle.syntax()), options);
        } catch (InputException refused) {
            throw new IllegalStateException("it cannot read back its own position: " + refused.getMessage(), refused);
        }
    }
}
