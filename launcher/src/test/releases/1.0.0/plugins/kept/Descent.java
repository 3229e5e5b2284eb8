package kept;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.path.Space;
import unpuzzle.engine.plugin.*;

/** Always takes the move with the least estimate. */
public class Descent implements Algorithm {
    private static final Option<Integer> STEPS = Option.integer("steps", "Most steps", 0, 1000).withDefault("300");

    public String name() { return "descent"; }
    public String summary() { return "Follows the estimate down"; }
    public List<Option<?>> options() { return List.of(STEPS); }
    public Set<Class<?>> needs() { return Set.of(Space.class); }

    public Outcome solve(Run run) {
        Space space = run.view(Space.class);
        List<String> steps = new ArrayList<>();
        while (!space.isGoal()) {
            int[] moves = new int[space.maxMoves()];
            int count = space.moves(moves);
            if (count == 0 || steps.size() == run.options().get(STEPS)) return Outcome.gaveUp("it is lost");
            run.budget().spend(1, count);
            int best = moves[run.random().nextInt(count)];
            for (int i = 0; i < count; i++) {
                if (space.estimateAfter(moves[i]) < space.estimateAfter(best)) best = moves[i];
            }
            steps.add(space.step(best));
            space.apply(best);
        }
        return Outcome.solved(steps, false);
    }
}
