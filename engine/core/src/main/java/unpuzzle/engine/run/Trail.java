package unpuzzle.engine.run;

import java.util.Arrays;
import java.util.function.Consumer;
import unpuzzle.engine.plugin.Budget;

/** The states that a walk passed, as the changes between them. */
public final class Trail {
    private static final int END_OF_STATE = -1;

    private final Budget budget;
    private int[] entries = new int[0];
    private int size;

    Trail(Budget budget) {
        this.budget = budget;
    }

    void change(int variable, int value) {
        add(variable);
        add(value);
    }

    void endState() {
        add(END_OF_STATE);
    }

    private void add(int entry) {
        if (size == entries.length) {
            if (size > Integer.MAX_VALUE / 2) {
                throw budget.giveUp("the trail of states is too long to keep");
            }
            int more = Math.max(size, 64);
            budget.reserve((long) Integer.BYTES * more);
            entries = Arrays.copyOf(entries, size + more);
        }
        entries[size++] = entry;
    }

    public void replay(int variables, Consumer<int[]> action) {
        int[] state = new int[variables];
        for (int at = 0; at < size; at++) {
            if (entries[at] == END_OF_STATE) {
                action.accept(state);
            } else if (at + 1 < size) {
                state[entries[at]] = entries[++at];
            }
        }
    }
}
