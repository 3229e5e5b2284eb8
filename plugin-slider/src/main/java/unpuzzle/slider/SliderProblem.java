package unpuzzle.slider;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import unpuzzle.engine.option.Option;
import unpuzzle.engine.plugin.Attempt;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.plugin.Views;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;

/** A board to bring to a goal. */
final class SliderProblem implements Problem {
    private final Board start;
    private final Goal goal;
    private final Board goalBoard;
    private final Heuristic heuristic;
    private final boolean heuristicGiven;
    private final Notation notation;

    SliderProblem(Board start, Goal goal, Heuristic heuristic, boolean heuristicGiven, Notation notation) {
        if (heuristic == Heuristic.LINEAR_CONFLICT && !LinearConflictSpace.fits(start)) {
            throw new InputException("linear-conflict takes boards of at most " + Long.SIZE + " tiles a side");
        }
        this.start = start;
        this.goal = goal;
        this.goalBoard = goal.shapedLike(start);
        this.heuristic = heuristic;
        this.heuristicGiven = heuristicGiven;
        this.notation = notation;
    }

    @Override
    public Replay replay() {
        return new SliderReplay(start, goalBoard, heuristic, notation);
    }

    @Override
    public Views views() {
        if (heuristic == Heuristic.LINEAR_CONFLICT) {
            return Views.of(SliderSpace.class, budget -> new LinearConflictSpace(start, goalBoard, notation));
        }
        return start.tiles.length <= SmallSliderSpace.MOST_CELLS
                ? Views.of(
                        SmallSliderSpace.class, budget -> new SmallSliderSpace(start, goalBoard, heuristic, notation))
                : Views.of(SliderSpace.class, budget -> new SliderSpace(start, goalBoard, heuristic, notation));
    }

    @Override
    public Optional<String> whyUnsolvable() {
        return Parity.connects(start, goalBoard) ? Optional.empty() : Optional.of(Parity.explain(start, goal));
    }

    @Override
    public Map<String, String> settings() {
        return Map.of("goal", goal.name(), "heuristic", Option.word(heuristic));
    }

    /** An optimal search, with a budget that any 15-puzzle should fit; then ever greedier ones. */
    @Override
    public List<Attempt> plan() {
        int cells = start.tiles.length;
        if (cells <= 12) {
            return List.of(Attempt.of("astar"), Attempt.of("idastar"));
        }
        Problem strongest = heuristicGiven || !LinearConflictSpace.fits(start)
                ? this
                : new SliderProblem(start, goal, Heuristic.LINEAR_CONFLICT, false, notation);
        // A node that is remembered costs time and memory in proportion to the board.
        long remembered = 200_000_000L / cells;
        return List.of(
                Attempt.of("idastar").on(strongest).within(cells <= 16 ? 3_000_000_000L : 100_000_000L),
                Attempt.of("astar").on(strongest).with("weight", "2").within(remembered),
                Attempt.of("astar").on(strongest).with("weight", "5").within(remembered),
                Attempt.of("greedy").on(strongest).within(10 * remembered));
    }

    @Override
    public List<String> readSteps(Input solution) {
        List<String> steps = new ArrayList<>();
        while (solution.hasNext()) {
            solution.next().cells().forEach(word -> Notation.split(word, steps));
        }
        return steps;
    }
}
