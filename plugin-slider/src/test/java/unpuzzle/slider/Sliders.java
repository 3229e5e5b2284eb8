package unpuzzle.slider;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Solver;
import unpuzzle.slider.model.Board;
import unpuzzle.slider.reading.BoardReader;

/** Solvers that the tests share, and an exhaustive search that is independent of the code under test. */
public final class Sliders {
    private static final Engine ENGINE = Engine.load();

    /** One in this many boards of a large space is solved. */
    private static final int STRIDE = Boolean.getBoolean("thorough") ? 1 : 23;

    private Sliders() {}

    /**
     * Every board of a small space. Of a large one, the boards at regular steps from the last, which is a farthest one.
     */
    static Map<List<Integer>, Integer> sample(Map<List<Integer>, Integer> distances) {
        List<List<Integer>> boards = List.copyOf(distances.keySet());
        Map<List<Integer>, Integer> sample = new LinkedHashMap<>(Map.of(boards.get(0), 0));
        for (int at = boards.size() - 1; at > 0; at -= boards.size() < 1000 ? 1 : STRIDE) {
            sample.put(boards.get(at), distances.get(boards.get(at)));
        }
        return sample;
    }

    static Solver solver(String algorithm, String... options) {
        Solver.Builder builder = ENGINE.solver("slider", algorithm);
        for (int i = 0; i < options.length; i += 2) {
            builder.puzzleOption(options[i], options[i + 1]);
        }
        return builder.build();
    }

    public static int[] tiles(List<Integer> board) {
        return board.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Every board that can reach the goal, with its distance. */
    public static Map<List<Integer>, Integer> distances(Board goal) {
        Map<List<Integer>, Integer> distances = new LinkedHashMap<>();
        Deque<List<Integer>> queue =
                new ArrayDeque<>(List.of(Arrays.stream(goal.tiles).boxed().toList()));
        distances.put(queue.peek(), 0);
        while (!queue.isEmpty()) {
            List<Integer> board = queue.poll();
            int blank = board.indexOf(0);
            for (int cell = 0; cell < board.size(); cell++) {
                if (Math.abs(cell - blank) == goal.columns
                        || (Math.abs(cell - blank) == 1 && cell / goal.columns == blank / goal.columns)) {
                    List<Integer> next = new ArrayList<>(board);
                    Collections.swap(next, cell, blank);
                    if (distances.putIfAbsent(next, distances.get(board) + 1) == null) {
                        queue.add(next);
                    }
                }
            }
        }
        return distances;
    }

    static Board goal(String name, int rows, int columns) {
        return BoardReader.parseGoal(name)
                .shapedLike(new Board(
                        rows, columns, IntStream.range(0, rows * columns).toArray()));
    }
}
