package unpuzzle.engine.plugin;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Palette;

/**
 * The referee: a position that steps are played on, by the plainest reading of the rules. Every answer passes through
 * one before it is shown, so it should share no cleverness with the views. It changes in place, since boards can be
 * huge.
 */
public interface Replay {
    /**
     * Plays a step and returns its cost.
     *
     * @throws InputException if it is not a legal step here
     */
    long play(String step);

    /** Whether this position is a goal. */
    boolean isSolved();

    /** This position on one line, which its puzzle reads back. */
    String text();

    /** Another referee at this position, where that is quicker than playing the steps again. It speeds up a trace. */
    default Optional<Replay> copy() {
        return Optional.empty();
    }

    /** This position on one line of a classic trace. */
    default String classicText() {
        return text();
    }

    /** This position for a person at a terminal, in lines, with no final line break. */
    default String board(Palette palette) {
        return text();
    }

    /**
     * Draws this position. One that draws nothing is shown as its {@link #board}. A film draws one referee after each
     * step.
     */
    default void draw(Canvas canvas) {}

    /** Every legal step from here, for {@code inspect}. */
    default List<String> nextSteps() {
        return List.of();
    }

    /** The chosen heuristic's estimate of the cost from here to a goal. */
    default long estimate(Budget budget) {
        return 0;
    }

    /** The puzzle's heuristics at this position, by name. Leave out those with large tables, unless chosen. */
    default Map<String, Long> heuristics(Budget budget) {
        return Map.of();
    }

    /** Whatever else a person might ask about this position, by name. */
    default Map<String, String> facts() {
        return Map.of();
    }
}
