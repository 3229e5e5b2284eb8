package unpuzzle.algorithms.local;

import unpuzzle.engine.option.Option;
import unpuzzle.engine.placement.Walk;
import unpuzzle.engine.plugin.Outcome;

/** The limit that all local searches share. */
final class Iterations {
    static final Option<Long> MAXIMUM = countOrUnlimited("max-iterations", "Most iterations, over all restarts")
            .withDefault("10000000");

    private Iterations() {}

    /** An option whose value {@code unlimited} is {@code Long.MAX_VALUE}. */
    static Option<Long> countOrUnlimited(String name, String help) {
        Option<Long> count = Option.count(name, help, 0, Long.MAX_VALUE);
        return Option.of(
                name,
                "N|unlimited",
                help,
                text -> text.equalsIgnoreCase("unlimited") ? Long.MAX_VALUE : count.parse(text));
    }

    /** Whether the walk has neither found a solution nor used its iterations. */
    static boolean goOn(Walk walk, long maximum) {
        return walk.bestPenalty() > 0 && walk.iterations() < maximum;
    }

    static Outcome outcome(Walk walk, long maximum) {
        return walk.outcome(
                walk.iterations() < maximum
                        ? "no move is left to try"
                        : "the limit of " + maximum + (maximum == 1 ? " iteration" : " iterations") + " was reached");
    }
}
