package unpuzzle.engine.path;

import java.util.List;
import java.util.function.BiConsumer;
import unpuzzle.engine.plugin.Canvas;
import unpuzzle.engine.plugin.Problem;

/**
 * A path puzzle in its plainest form: three methods over an immutable state. Give it to {@link Problem#of}, and every
 * path algorithm can search it, perhaps from several threads at once. Each step costs 1, unless the rules are
 * {@link WeightedRules}.
 *
 * @param <S> the state, with {@code equals} and {@code hashCode} by value, as a record has
 */
public interface Rules<S> {
    /** Where the search begins. */
    S start();

    /**
     * Gives {@code out} each legal step's name and the state it leads to, always in the same order. Names must differ.
     */
    void moves(S state, BiConsumer<String, S> out);

    /** Whether a state is a goal. */
    boolean isGoal(S state);

    /** A cost that no path from this state to a goal undercuts. Claims of optimality rest on that. */
    default int estimate(S state) {
        return 0;
    }

    /** The state on one line, best in a form that the puzzle reads back. */
    default String text(S state) {
        return state.toString();
    }

    /** Draws a state, for pictures and the playground. One that draws nothing is shown as its text. */
    default void draw(S state, Canvas canvas) {}

    /**
     * All the goals, if every step can be undone by one of the same cost; otherwise empty. A search can then also run
     * backwards.
     */
    default List<S> reversibleGoals() {
        return List.of();
    }
}
