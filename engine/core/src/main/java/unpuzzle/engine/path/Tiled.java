package unpuzzle.engine.path;

import unpuzzle.engine.plugin.Replay;

/** A {@link Packed} view or a {@link Replay} that outside heuristics can read. A puzzle takes them if both are. */
public interface Tiled {
    /** This position, as it changes. */
    Tiles tiles();
}
