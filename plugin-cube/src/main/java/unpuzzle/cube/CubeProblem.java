package unpuzzle.cube;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.Result;
import unpuzzle.engine.option.Option;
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
    private final Settings settings;
    private final Cube cube;
    private final @Nullable String scramble;
    private final boolean mayBeLarger;

    /**
     * @param scramble if not null, the text that {@code generate} writes
     * @param mayBeLarger whether it was taken for a 2x2x2, but looks like a scramble of the 3x3x3
     */
    CubeProblem(Stickers start, Settings settings, @Nullable String scramble, boolean mayBeLarger) {
        this.start = start;
        this.settings = settings;
        this.cube = settings.cubeToSolve(start);
        this.scramble = scramble;
        this.mayBeLarger = mayBeLarger;
    }

    @Override
    public Replay replay() {
        return new CubeReplay(start, settings);
    }

    @Override
    public String text() {
        return scramble != null ? scramble : start.text();
    }

    @Override
    public Views views() {
        return cube.views(settings);
    }

    @Override
    public Optional<String> whyUnsolvable() {
        return cube.fault();
    }

    @Override
    public Map<String, String> settings() {
        return start.size() == 2
                ? Map.of()
                : new TreeMap<>(Map.of(
                        "size",
                        "3",
                        "metric",
                        Option.word(settings.metric()),
                        "faces",
                        Option.word(settings.faces()),
                        "heuristic",
                        Option.word(settings.heuristic())));
    }

    @Override
    public List<Attempt> plan() {
        return cube.plan(settings);
    }

    @Override
    public List<String> remarks(Result result) {
        return mayBeLarger
                ? List.of("This was solved as a 2x2x2. If the scramble is for the 3x3x3, add --size 3.")
                : List.of();
    }

    @Override
    public List<String> readSteps(Input solution) {
        List<String> steps = new ArrayList<>();
        while (solution.hasNext()) {
            Line line = solution.next();
            try {
                ScrambleParser.parse(line.text(), start.size()).forEach(turn -> steps.add(turn.toString()));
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
