package unpuzzle.cube;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import unpuzzle.engine.Result;
import unpuzzle.engine.plugin.Attempt;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.plugin.Views;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Line;

/** A cube to solve. */
final class CubeProblem implements Problem {
    private final Stickers start;
    private final ColourScheme scheme;
    private final Metric metric;
    private final Faces faces;

    CubeProblem(Stickers start, Metric metric, Faces faces) {
        this.start = start;
        this.scheme = new ColourScheme(start);
        this.metric = metric;
        this.faces = faces;
    }

    @Override
    public Replay replay() {
        return new CubeReplay(start, metric, faces);
    }

    @Override
    public Views views() {
        return Views.of(CubeSpace.class, budget -> space());
    }

    CubeSpace space() {
        return new CubeSpace(scheme.relativeToStillCorner(), metric, faces);
    }

    @Override
    public Optional<String> whyUnsolvable() {
        return scheme.fault();
    }

    /** Meeting in the middle needs at most seven turns from each side, where the heuristic is of little help. */
    @Override
    public List<Attempt> plan() {
        return List.of(Attempt.of("bidirectional"), Attempt.of("idastar"));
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
