package unpuzzle.launcher.command;

import java.util.List;
import unpuzzle.engine.placement.Filling;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.text.InputException;

/** Plays a user's steps on the referee. */
final class Playback {
    private Playback() {}

    /**
     * The position after the steps.
     *
     * @throws InputException naming the first step that is not legal
     */
    static Replay after(Problem problem, List<String> steps) {
        Replay referee = problem.replay();
        for (int i = 0; i < steps.size(); i++) {
            try {
                referee.play(steps.get(i));
            } catch (InputException illegal) {
                // A whole board is one step, which its user does not think of as one.
                throw referee instanceof Filling && steps.size() == 1
                        ? illegal
                        : new InputException("step " + (i + 1) + ": " + illegal.getMessage());
            }
        }
        return referee;
    }
}
