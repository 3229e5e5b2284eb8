package unpuzzle.engine.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import unpuzzle.engine.plugin.Budget;

/** Numbers states as they are met, which gives any state a key of one word. Shared by the views of one search. */
final class StateNumbers<S> {
    /** A guess: the map's entry and a small state. Where states are larger, the heap has the last word. */
    private static final int BYTES_A_STATE = 128;

    private static final int STATES_A_CLAIM = 256;

    private final Map<S, Integer> numbers = new HashMap<>();
    private final List<S> states = new ArrayList<>();

    synchronized int numberOf(S state, Budget budget) {
        Integer known = numbers.get(state);
        if (known != null) {
            return known;
        }
        if (states.size() % STATES_A_CLAIM == 0) {
            budget.reserve((long) BYTES_A_STATE * STATES_A_CLAIM);
        }
        numbers.put(state, states.size());
        states.add(state);
        return states.size() - 1;
    }

    synchronized S state(int number) {
        return states.get(number);
    }
}
