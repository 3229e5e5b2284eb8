package unpuzzle.engine.run;

import java.util.ArrayList;
import java.util.List;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.text.InputException;

/** Makes the positions that an algorithm names by their steps. */
public final class Positions {
    /** Of a longer path, the rest is played anew each time. */
    private static final int MOST_KEPT = 10_000;

    private final Problem problem;
    /** The last path, and the position after each of its steps. */
    private final List<String> path = new ArrayList<>();

    private final List<Replay> passed = new ArrayList<>();

    Positions(Problem problem) {
        this.problem = problem;
    }

    /** It goes on from where the steps part from the last ones, if the referee can be copied. */
    Replay after(List<String> steps) {
        int shared = 0;
        while (shared < Math.min(path.size(), steps.size()) && path.get(shared).equals(steps.get(shared))) {
            shared++;
        }
        path.subList(shared, path.size()).clear();
        passed.subList(shared, passed.size()).clear();
        Replay position =
                shared == 0 ? problem.replay() : passed.get(shared - 1).copy().orElseThrow();
        for (String step : steps.subList(shared, steps.size())) {
            play(position, step);
            if (path.size() < MOST_KEPT) {
                position.copy().ifPresent(copy -> {
                    path.add(step);
                    passed.add(copy);
                });
            }
        }
        return position;
    }

    public static Replay after(Problem problem, List<String> steps) {
        Replay position = problem.replay();
        steps.forEach(step -> play(position, step));
        return position;
    }

    /** An illegal step is the algorithm's fault, and must not pass for the user's. */
    private static void play(Replay position, String step) {
        try {
            position.play(step);
        } catch (InputException illegal) {
            throw new IllegalStateException("a path fails its replay: " + illegal.getMessage(), illegal);
        }
    }
}
