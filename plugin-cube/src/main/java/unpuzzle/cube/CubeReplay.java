package unpuzzle.cube;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.text.Palette;

/** The cube's referee. It moves stickers, and shares none of the search's coordinates. */
final class CubeReplay implements Replay {
    private final Metric metric;
    private final Faces faces;
    private Stickers stickers;

    CubeReplay(Stickers start, Metric metric, Faces faces) {
        this.stickers = start;
        this.metric = metric;
        this.faces = faces;
    }

    @Override
    public long play(String step) {
        long cost = 0;
        for (Turn turn : ScrambleParser.parse(step)) {
            stickers = stickers.after(turn);
            cost += metric.cost(turn);
        }
        return cost;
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
    public List<String> nextSteps() {
        return faces.turns(metric).stream().map(Turn::toString).toList();
    }

    @Override
    public long estimate() {
        ColourScheme scheme = new ColourScheme(stickers);
        return scheme.fault().isEmpty() ? CornerDistances.in(metric).estimate(scheme.relativeToStillCorner()) : 0;
    }

    @Override
    public Map<String, Long> heuristics() {
        return Map.of(Option.word(Heuristic.CORNERS), estimate());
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
