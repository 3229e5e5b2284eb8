package unpuzzle.algorithms.local;

import unpuzzle.algorithms.NamedAlgorithm;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.placement.Landscape;
import unpuzzle.engine.placement.Walk;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.text.InputException;

/** Simulated annealing: a random move that is worse by d is taken with the chance exp(-d / T), and T falls. */
public final class Anneal extends NamedAlgorithm {
    private static final Option<Double> TEMPERATURE = Option.decimal(
                    "temperature", "The temperature at the start, in units of penalty", 1e-9, 1e9)
            .withDefault("1");
    private static final Option<Double> FINAL_TEMPERATURE = Option.decimal(
                    "final-temperature", "The temperature at the end of the cooling", 1e-9, 1e9)
            .withDefault("0.05");
    private static final Option<Long> COOLING = Option.count(
                    "cooling", "The iterations from one temperature to the other", 1, Long.MAX_VALUE / 4)
            .withDefault("50000");

    public Anneal() {
        super(
                "anneal",
                "Simulated annealing: worse moves grow rarer as it cools",
                """
                Weighs one random neighbour an iteration. The temperature falls by the same factor each time.
                If it is cold and unsolved, it heats up again and cools for twice as long.""",
                Landscape.class,
                TEMPERATURE,
                FINAL_TEMPERATURE,
                COOLING,
                Iterations.MAXIMUM);
    }

    @Override
    public Outcome solve(Run run) {
        double hot = run.options().get(TEMPERATURE);
        double cold = run.options().get(FINAL_TEMPERATURE);
        if (cold > hot) {
            throw new InputException(
                    "--final-temperature (" + cold + ") must not be above --temperature (" + hot + ")");
        }
        long maximum = run.options().get(Iterations.MAXIMUM);
        Walk walk = run.walk();
        Neighbours neighbours = new Neighbours(run);
        walk.start();
        for (long length = run.options().get(COOLING);
                neighbours.movable() > 0 && Iterations.goOn(walk, maximum);
                length *= 2) {
            // StrictMath, so that a seed gives the same run on every machine.
            double factor = StrictMath.pow(cold / hot, 1.0 / length);
            double temperature = hot;
            for (long i = 0; i < length && Iterations.goOn(walk, maximum); i++) {
                Candidate move = neighbours.any();
                if (move.delta <= 0
                        || happens(move.delta / temperature, run.random().nextDouble())) {
                    walk.move(move.variable, move.value);
                }
                temperature *= factor;
            }
        }
        return Iterations.outcome(walk, maximum);
    }

    /**
     * Whether a uniform draw is below exp(-x). Since exp(x) is above 1 + x^3 / 6, most are refused without computing
     * it.
     */
    private static boolean happens(double x, double draw) {
        return draw * (1 + x * x * x / 6) < 1 && draw < StrictMath.exp(-x);
    }
}
