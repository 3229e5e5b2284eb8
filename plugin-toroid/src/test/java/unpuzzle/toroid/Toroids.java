package unpuzzle.toroid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Solver;
import unpuzzle.engine.text.GridText;

/** Solvers that the tests share, and an exhaustive search that is independent of the code under test. */
final class Toroids {
    private static final Engine ENGINE = Engine.load();

    /** One in this many boards of a large space is solved. */
    private static final int STRIDE = Boolean.getBoolean("thorough") ? 1 : 23;

    private static final Map<String, Map<List<Integer>, Integer>> DISTANCES = new HashMap<>();

    private Toroids() {}

    /** The boards at regular steps from the last, which is a farthest one. */
    static List<List<Integer>> sample(Map<List<Integer>, Integer> distances) {
        List<List<Integer>> boards = List.copyOf(distances.keySet());
        return IntStream.iterate(boards.size() - 1, at -> at >= 0, at -> at - STRIDE)
                .mapToObj(boards::get)
                .toList();
    }

    static Solver solver(String algorithm, String metric) {
        return ENGINE.solver("toroid", algorithm).puzzleOption("metric", metric).build();
    }

    static List<Integer> goal(int rows, int columns, boolean coloured) {
        return new ArrayList<>(IntStream.range(0, rows * columns)
                .mapToObj(cell -> coloured ? cell / columns : cell)
                .toList());
    }

    static String text(List<Integer> tiles, int columns) {
        return GridText.join(
                tiles.size() / columns,
                columns,
                " ",
                "/",
                cell -> tiles.get(cell).toString());
    }

    /** Every board that can be solved, with its distance. */
    static Map<List<Integer>, Integer> distances(int rows, int columns, boolean coloured, String metric) {
        return DISTANCES.computeIfAbsent(
                rows + " " + columns + " " + coloured + " " + metric,
                key -> Collections.unmodifiableMap(search(rows, columns, coloured, metric)));
    }

    private static Map<List<Integer>, Integer> search(int rows, int columns, boolean coloured, String metric) {
        Map<List<Integer>, Integer> distances = new LinkedHashMap<>(Map.of(goal(rows, columns, coloured), 0));
        for (Queue<List<Integer>> queue = new ArrayDeque<>(distances.keySet()); !queue.isEmpty(); ) {
            List<Integer> board = queue.remove();
            for (int line = 0; line < rows + columns; line++) {
                int length = line < rows ? columns : rows;
                for (int amount = 1; amount < length; amount++) {
                    List<Integer> next = new ArrayList<>(board);
                    for (int i = 0; i < length; i++) {
                        int j = (i + amount) % length;
                        next.set(
                                line < rows ? line * columns + j : j * columns + line - rows,
                                board.get(line < rows ? line * columns + i : i * columns + line - rows));
                    }
                    if ((metric.equals("shifts") || amount == 1 || amount == length - 1)
                            && distances.putIfAbsent(next, distances.get(board) + 1) == null) {
                        queue.add(next);
                    }
                }
            }
        }
        return distances;
    }
}
