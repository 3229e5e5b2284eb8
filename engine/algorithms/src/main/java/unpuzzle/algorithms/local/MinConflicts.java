package unpuzzle.algorithms.local;

import java.util.random.RandomGenerator;
import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.placement.Landscape;
import unpuzzle.engine.placement.Walk;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;

/** Min-conflicts: takes a variable that is in conflict, and gives it the value with the fewest. */
public final class MinConflicts extends NamedAlgorithm {
    /** Past this many choices a landscape offers a sample, which keeps an iteration's time the same at any size. */
    private static final int MOST_VALUES = 1024;

    private enum Begin {
        GREEDY,
        RANDOM
    }

    private static final Option<Double> NOISE = Option.decimal(
                    "noise", "The chance of a random value in place of the best. The textbook has 0", 0, 1)
            .withDefault("0.05");
    private static final Option<Begin> BEGIN = Option.choice(
                    "begin", "How to fill what the instance leaves open", Begin.class)
            .withDefault("greedy");

    public MinConflicts() {
        super(
                "min-conflicts",
                "Min-conflicts: repairs one conflicted variable at a time",
                """
                From a greedy start, large loose problems need only a few repairs, so the time is linear in
                their size. A little noise gets it out of the local optima of tight ones.""",
                Landscape.class,
                NOISE,
                BEGIN,
                Iterations.MAXIMUM);
    }

    @Override
    public int preference() {
        return 5;
    }

    @Override
    public Outcome solve(Run run) {
        double noise = run.options().get(NOISE);
        long maximum = run.options().get(Iterations.MAXIMUM);
        RandomGenerator random = run.random();
        Walk walk = run.walk();
        Landscape landscape = walk.landscape();
        if (run.options().get(BEGIN) == Begin.GREEDY) {
            walk.startGreedily();
        } else {
            walk.start();
        }
        Candidate best = new Candidate(random);
        int[] values = new int[MOST_VALUES];
        for (int variable; Iterations.goOn(walk, maximum) && (variable = landscape.conflicted(random)) >= 0; ) {
            if (random.nextDouble() < noise) {
                walk.iterate(1);
                walk.move(variable, Neighbours.otherValue(landscape, variable, random));
                continue;
            }
            int count = landscape.promising(variable, values, random);
            walk.iterate(count);
            best.clear();
            for (int i = 0; i < count; i++) {
                best.offer(variable, values[i], landscape.delta(variable, values[i]));
            }
            if (best.exists() && best.delta <= 0 && best.value != landscape.value(variable)) {
                walk.move(variable, best.value);
            }
        }
        return Iterations.outcome(walk, maximum);
    }
}
