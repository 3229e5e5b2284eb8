package unpuzzle.engine.plugin;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import unpuzzle.engine.text.InputException;

/** An algorithm that can also survey all the states of a path puzzle, for {@code explore} and {@code generate}. */
public interface Explorer extends Algorithm {
    /** Tells the census of every state that the start reaches. */
    void explore(Run run, Census census);

    /**
     * Lists the states from which a goal can be reached, and returns a way to draw one, each with the same chance, as
     * the steps to it. Empty if they are too many to list. Draws come after the run has ended, one at a time.
     *
     * @param distance if present, only the states whose optimal cost is this
     * @throws InputException if there are none
     */
    Optional<Function<RandomGenerator, List<String>>> sample(Run run, OptionalLong distance);
}
