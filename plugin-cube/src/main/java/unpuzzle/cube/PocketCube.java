package unpuzzle.cube;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import unpuzzle.engine.path.Tiles;
import unpuzzle.engine.plugin.Attempt;
import unpuzzle.engine.plugin.Views;
import unpuzzle.engine.text.InputException;

/** The 2x2x2. It has no centres, so one corner is held still. */
final class PocketCube implements Cube {
    /** The table takes a fraction of a second, once. Meeting in the middle needs next to no memory. */
    private static final List<Attempt> PLAN =
            List.of(Attempt.of("table"), Attempt.of("bidirectional"), Attempt.of("idastar"));

    private final ColourScheme scheme;

    PocketCube(Stickers stickers) {
        scheme = new ColourScheme(stickers);
    }

    @Override
    public Optional<String> fault() {
        return scheme.fault();
    }

    @Override
    public Views views(Settings settings) {
        return Views.of(PocketSpace.class, budget -> {
            scheme.strangePiece().ifPresent(fault -> {
                throw new InputException(fault);
            });
            return new PocketSpace(
                    scheme.relativeToStillCorner(),
                    settings.metric(),
                    settings.faces(),
                    settings.heuristic().open(settings.metric(), budget));
        });
    }

    @Override
    public List<Attempt> plan(Settings settings) {
        return PLAN;
    }

    @Override
    public Tiles tiles() {
        Corners corners = scheme.relativeToStillCorner();
        return Corners.asTiles(place -> 3 * corners.pieces[place] + corners.twists[place]);
    }

    @Override
    public Map<String, String> facts() {
        return scheme.hasRealPieces()
                ? Map.of("normal-form", scheme.normalForm().text())
                : Map.of();
    }
}
