package unpuzzle.engine.plugin;

import java.util.Optional;
import java.util.random.RandomGenerator;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.text.InputException;

/** A puzzle that can make instances. */
public interface Generator extends Puzzle {
    /**
     * A new solvable instance, made with this randomness alone.
     *
     * @throws InputException if the options ask for what cannot be made
     */
    Problem generate(Options options, RandomGenerator random, Budget budget);

    /** A path puzzle's solved instance for these options, from which those at an exact distance are found. */
    default Optional<Problem> solved(Options options) {
        return Optional.empty();
    }
}
