package unpuzzle.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.run.Positions;

/**
 * Makes instances where the states are too many to list. It walks at random, has the solver prove the optimal cost, and
 * walks on or back until that is the wanted one. The cost is exact, but the instances are not uniformly random.
 */
final class DistanceWalk {
    private static final int MOST_WALKS = 500;
    private static final int STEPS_OF_A_FIRST_WALK = 40;
    private static final int LONGEST_WALK = 1000;

    private final Solver solver;
    private final Problem base;
    private final OptionalLong distance;

    DistanceWalk(Solver solver, Problem base, OptionalLong distance) {
        this.solver = solver;
        this.base = base;
        this.distance = distance;
    }

    Problem make(long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        long wanted = distance.orElse(0);
        Problem here = base;
        long cost = 0;
        long length = base.replay().isSolved() && distance.isPresent() ? wanted : STEPS_OF_A_FIRST_WALK;
        for (int walks = 0; walks < MOST_WALKS; walks++) {
            Problem next = solver.after(here, walk(here, Math.min(length, LONGEST_WALK), random));
            Result result = solver.solve(next, seed);
            if (result.status() == Status.UNSOLVABLE) {
                length = random.nextLong(length + 1);
                continue;
            }
            if (result.status() == Status.GAVE_UP) {
                throw new LimitException(result.reason());
            }
            if (distance.isEmpty()) {
                return next;
            }
            if (!result.isOptimal() && result.cost() > 0) {
                throw new LimitException("a distance of " + wanted + " is beyond what can be proved here");
            }
            // The rest of an optimal path is optimal too.
            Replay position = next.replay();
            long left = result.cost();
            int played = 0;
            while (left > wanted) {
                left -= position.play(result.steps().get(played++));
            }
            if (left >= cost) {
                here = solver.after(next, result.steps().subList(0, played));
                cost = left;
            }
            if (cost == wanted) {
                return here;
            }
            length = wanted - cost + random.nextInt(4);
        }
        throw new LimitException(MOST_WALKS + " random walks found no solvable instance"
                + (distance.isEmpty() ? "" : " at a distance of " + wanted + "; the nearest had " + cost));
    }

    /** It avoids the positions that it has passed, where a few tries find another. */
    private static List<String> walk(Problem from, long length, RandomGenerator random) {
        List<String> steps = new ArrayList<>();
        Replay position = from.replay();
        Set<Integer> passed = new HashSet<>(Set.of(position.text().hashCode()));
        while (steps.size() < length && !position.nextSteps().isEmpty()) {
            List<String> choices = position.nextSteps();
            for (int tries = 0; ; tries++) {
                steps.add(choices.get(random.nextInt(choices.size())));
                position = Positions.after(from, steps);
                if (passed.add(position.text().hashCode()) || tries == 8) {
                    break;
                }
                steps.remove(steps.size() - 1);
            }
        }
        return steps;
    }
}
