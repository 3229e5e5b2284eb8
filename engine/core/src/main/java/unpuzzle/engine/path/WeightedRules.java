package unpuzzle.engine.path;

/**
 * Rules whose steps differ in cost. It is a type of its own so that fewest steps are never mistaken for least cost.
 *
 * @param <S> the state
 */
public interface WeightedRules<S> extends Rules<S> {
    /** The cost, 0 or more, of the step that leads from one state to the other. */
    int cost(S from, String step, S to);
}
