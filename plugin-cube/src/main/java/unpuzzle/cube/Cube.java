package unpuzzle.cube;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import unpuzzle.engine.path.Tiles;
import unpuzzle.engine.plugin.Attempt;
import unpuzzle.engine.plugin.Views;

/** A cube's stickers read as pieces, which each size does in its own way. */
sealed interface Cube permits PocketCube, FullCube {
    static Cube of(Stickers stickers) {
        return stickers.size() == 2 ? new PocketCube(stickers) : new FullCube(stickers);
    }

    /** Why no turns can solve it, if so. */
    Optional<String> fault();

    Views views(Settings settings);

    List<Attempt> plan(Settings settings);

    /** For outside heuristics. Only of a cube that has no fault. */
    Tiles tiles();

    Map<String, String> facts();
}
