package unpuzzle.testkit;

import java.util.ArrayList;
import java.util.List;
import unpuzzle.engine.Solver;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;

/** For tests of a puzzle's reader. */
public final class Readings {
    private Readings() {}

    /** What a batch makes of a text: for each instance its start on one line, or {@code "! "} and its error. */
    public static List<String> of(Solver solver, String text) {
        Input input = Input.of(text, solver.puzzle().syntax());
        List<String> seen = new ArrayList<>();
        while (input.hasNext()) {
            try {
                solver.readNext(input)
                        .ifPresent(problem -> seen.add(problem.replay().text()));
            } catch (InputException bad) {
                seen.add("! " + bad.getMessage());
            }
        }
        return seen;
    }
}
