package unpuzzle.cube;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.path.Tiled;
import unpuzzle.engine.path.Tiles;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Canvas;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.text.Palette;

/** The cube's referee. It moves stickers, and shares none of the search's coordinates. */
final class CubeReplay implements Replay, Tiled {
    private final Metric metric;
    private final Faces faces;
    private final Heuristic heuristic;
    private Stickers stickers;
    /** Once it has been drawn: which sticker is where. */
    private @Nullable Stickers names;

    CubeReplay(Stickers start, Metric metric, Faces faces, Heuristic heuristic) {
        this.heuristic = heuristic;
        this.stickers = start;
        this.metric = metric;
        this.faces = faces;
    }

    @Override
    public long play(String step) {
        List<Turn> turns = ScrambleParser.parse(step);
        stickers = stickers.after(turns);
        names = names == null ? null : names.after(turns);
        long cost = 0;
        for (int i = 0; i < turns.size(); i++) {
            cost += metric.cost(turns.get(i));
        }
        return cost;
    }

    /** An impossible cube has no distance, and looks solved here. */
    @Override
    public Tiles tiles() {
        return Corners.asTiles(place -> {
            ColourScheme scheme = new ColourScheme(stickers);
            Corners corners = scheme.fault().isEmpty() ? scheme.relativeToStillCorner() : null;
            return corners == null ? 3 * place : 3 * corners.pieces[place] + corners.twists[place];
        });
    }

    @Override
    public boolean isSolved() {
        return stickers.isSolved();
    }

    @Override
    public String text() {
        return stickers.text();
    }

    @Override
    public String board(Palette palette) {
        return String.join("\n", Net.lines(stickers, palette));
    }

    @Override
    public void draw(Canvas canvas) {
        names = names == null ? Stickers.numbered(stickers.size()) : names;
        CubeDrawing.draw(stickers, names, canvas);
    }

    @Override
    public List<String> nextSteps() {
        return faces.turns(metric).stream().map(Turn::toString).toList();
    }

    @Override
    public long estimate(Budget budget) {
        return estimate(heuristic, budget);
    }

    private long estimate(Heuristic by, Budget budget) {
        ColourScheme scheme = new ColourScheme(stickers);
        return scheme.fault().isEmpty()
                ? new CubeSpace(scheme.relativeToStillCorner(), metric, faces, by.open(metric, budget)).estimate()
                : 0;
    }

    @Override
    public Map<String, Long> heuristics(Budget budget) {
        Map<String, Long> estimates = new LinkedHashMap<>();
        for (Heuristic each : EnumSet.of(Heuristic.CORNERS, Heuristic.PDB, heuristic)) {
            estimates.put(Option.word(each), estimate(each, budget));
        }
        return estimates;
    }

    @Override
    public Map<String, String> facts() {
        ColourScheme scheme = new ColourScheme(stickers);
        Map<String, String> facts = new LinkedHashMap<>();
        if (scheme.hasRealPieces()) {
            facts.put("normal-form", scheme.normalForm().text());
        }
        facts.put("solvable", scheme.fault().map(fault -> "no: " + fault).orElse("yes"));
        return facts;
    }
}
