package unpuzzle.engine.path;

import java.util.List;

/** A space with known goals, in which every move can be undone by one of the same cost. */
public interface Reversible extends Packed {
    /** The key of every goal. */
    List<long[]> goalKeys();
}
