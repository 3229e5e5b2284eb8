package unpuzzle.engine.placement;

import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.text.InputException;

/** The referee of a puzzle whose answer is a finished board. A solution that a user gives is one step: that board. */
public interface Filling extends Replay {
    /**
     * Takes a whole state. It may break the rules, but not the instance.
     *
     * @throws InputException if it has the wrong size, holds a value out of range, or changes a given
     */
    void fill(int[] state);

    /** Whether every variable has a value. */
    boolean isFull();

    /** How badly this position breaks the rules, counted from scratch; 0 for a solution. */
    long penalty();

    /** Why this position is not a solution, naming a place; asked only when it is not. */
    String fault();
}
