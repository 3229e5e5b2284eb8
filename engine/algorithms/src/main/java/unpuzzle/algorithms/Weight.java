package unpuzzle.algorithms;

import unpuzzle.engine.option.Option;
import unpuzzle.engine.path.Space;

/** The factor on the estimate in f = g + weight * h. */
public final class Weight {
    public static final Option<Double> OPTION = Option.decimal(
                    "weight",
                    "Factor on the heuristic. Above 1 the search is usually quicker, and the answer is not proved optimal",
                    0,
                    1000)
            .withDefault("1");

    private Weight() {}

    /**
     * Rounded down, so a weight up to 1 keeps an estimate admissible, and a weight w keeps the cost within w times the
     * least.
     */
    public static int scale(double weight, int estimate) {
        return (int) (weight * estimate);
    }

    /** Whether a search guided by this space's estimate, at this weight, finds the least cost. */
    public static boolean keepsOptimal(double weight, Space space) {
        return weight == 0 || (weight <= 1 && space.isAdmissible());
    }
}
