import org.jspecify.annotations.NullMarked;

/** Sliding blocks of any shape, with Klotski and Rush Hour. */
@NullMarked
module unpuzzle.blocks {
    requires static org.jspecify;
    requires unpuzzle.engine;

    provides unpuzzle.engine.plugin.Puzzle with
            unpuzzle.blocks.BlocksPuzzle;
}
