package unpuzzle.cube;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import unpuzzle.engine.Result;
import unpuzzle.engine.plugin.Attempt;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.plugin.Views;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Line;

/** A cube to solve. */
final class CubeProblem implements Problem {
    /** The table takes a fraction of a second, once. Meeting in the middle needs next to no memory. */
    private static final List<Attempt> PLAN =
            List.of(Attempt.of("table"), Attempt.of("bidirectional"), Attempt.of("idastar"));

    private final Stickers start;
    private final Heuristic heuristic;
    private final ColourScheme scheme;
    private final Metric metric;
    private final Faces faces;

    CubeProblem(Stickers start, Metric metric, Faces faces, Heuristic heuristic) {
        this.start = start;
        this.scheme = new ColourScheme(start);
        this.heuristic = heuristic;
        this.metric = metric;
        this.faces = faces;
    }

    @Override
    public Replay replay() {
        return new CubeReplay(start, metric, faces, heuristic);
    }

    @Override
    public Views views() {
        return Views.of(CubeSpace.class, this::space);
    }

    private CubeSpace space(Budget budget) {
        if (!scheme.hasRealPieces()) {
            throw new InputException(scheme.fault().orElseThrow());
        }
        return new CubeSpace(scheme.relativeToStillCorner(), metric, faces, heuristic.open(metric, budget));
    }

    @Override
    public Optional<String> whyUnsolvable() {
        return scheme.fault();
    }

    @Override
    public List<Attempt> plan() {
        return PLAN;
    }

    @Override
    public List<String> readSteps(Input solution) {
        List<String> steps = new ArrayList<>();
        while (solution.hasNext()) {
            Line line = solution.next();
            try {
                ScrambleParser.parse(line.text()).forEach(turn -> steps.add(turn.toString()));
            } catch (InputException bad) {
                throw bad.at(line);
            }
        }
        return steps;
    }

    @Override
    public void writeClassic(Result result, StringBuilder out) {
        ClassicLayout.write(start, result, out);
    }
}
