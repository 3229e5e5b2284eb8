package unpuzzle.benchmarks;

import aima.core.agent.Action;
import aima.core.search.framework.problem.Problem;
import aima.core.search.framework.qsearch.GraphSearch;
import aima.core.search.informed.AStarSearch;
import aima.core.search.uninformed.BreadthFirstSearch;
import es.usc.citius.hipster.algorithm.Hipster;
import es.usc.citius.hipster.model.function.impl.StateTransitionFunction;
import es.usc.citius.hipster.model.problem.ProblemBuilder;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A square slider for the general libraries, with a state as light as they allow: four bits a cell in one word. */
final class LibrarySlider {
    private record State(long tiles, int blank) {}

    private record Slide(int target) implements Action {
        @Override
        public boolean isNoOp() {
            return false;
        }
    }

    private final int side;
    private final State start;
    private final State goal;
    private final List<Set<Action>> slides = new ArrayList<>();
    private long expanded;

    LibrarySlider(String board) {
        List<Integer> tiles =
                Stream.of(board.split("[ /]+")).map(Integer::valueOf).toList();
        side = (int) Math.sqrt(tiles.size());
        long packed = 0;
        long sorted = 0;
        for (int cell = 0; cell < tiles.size(); cell++) {
            packed |= (long) tiles.get(cell) << (4 * cell);
            sorted |= (long) cell << (4 * cell);
            Set<Action> here = new LinkedHashSet<>();
            for (int target = 0; target < tiles.size(); target++) {
                if (distance(cell, target) == 1) {
                    here.add(new Slide(target));
                }
            }
            slides.add(here);
        }
        start = new State(packed, tiles.indexOf(0));
        goal = new State(sorted, 0);
    }

    private int distance(int cell, int other) {
        return Math.abs(cell / side - other / side) + Math.abs(cell % side - other % side);
    }

    private Set<Action> expand(State state) {
        expanded++;
        return slides.get(state.blank());
    }

    private static State after(State state, Action slide) {
        int target = ((Slide) slide).target();
        long tile = state.tiles() >>> (4 * target) & 15;
        return new State(state.tiles() ^ tile << (4 * target) ^ tile << (4 * state.blank()), target);
    }

    private double manhattan(State state) {
        int sum = 0;
        for (int cell = 0; cell < side * side; cell++) {
            sum += cell == state.blank() ? 0 : distance(cell, (int) (state.tiles() >>> (4 * cell)) & 15);
        }
        return sum;
    }

    Warm.Answer withAima(boolean informed) {
        Problem problem = new Problem(
                start, state -> expand((State) state), (state, slide) -> after((State) state, slide), goal::equals);
        List<Action> steps = informed
                ? new AStarSearch(new GraphSearch(), state -> manhattan((State) state)).findActions(problem)
                : new BreadthFirstSearch(new GraphSearch()).findActions(problem);
        return new Warm.Answer(steps.size(), expanded);
    }

    Warm.Answer withHipster(boolean informed) {
        StateTransitionFunction<State> successors = new StateTransitionFunction<>() {
            @Override
            public Iterable<State> successorsOf(State state) {
                List<State> next = new ArrayList<>(4);
                expand(state).forEach(slide -> next.add(after(state, slide)));
                return next;
            }
        };
        var moves = ProblemBuilder.create()
                .initialState(start)
                .defineProblemWithoutActions()
                .useTransitionFunction(successors);
        List<State> path = informed
                ? Hipster.createAStar(moves.useCostFunction(step -> 1.0)
                                .useHeuristicFunction(this::manhattan)
                                .build())
                        .search(goal)
                        .getOptimalPaths()
                        .get(0)
                : Hipster.createBreadthFirstSearch(moves.build())
                        .search(goal)
                        .getOptimalPaths()
                        .get(0);
        return new Warm.Answer(path.size() - 1L, expanded);
    }
}
