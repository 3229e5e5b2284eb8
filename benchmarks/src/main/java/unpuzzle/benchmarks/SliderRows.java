package unpuzzle.benchmarks;

import java.util.List;
import java.util.stream.Stream;
/** The general algorithms on Korf's 15-puzzles. */
final class SliderRows {
    private static final String SOLVE = "--puzzle slider --heuristic manhattan --threads 1 --format json";

    private SliderRows() {}

    private static String korf(Setup setup, int number) {
        return setup.data("slider/korf100.txt").get(number - 1).strip().split("\\s+", 2)[1];
    }

    static Row idaStar(Setup setup) {
        String board = korf(setup, 1);
        return Row.ofRatio("`idastar`, Manhattan, Korf's no. 1, one thread; search", "tiles.c", "at most 1.5 x", setup.runs(), () -> {
            Finished peer = Finished.run(List.of(setup.path("--tiles")), board + "\n");
            Finished ours = setup.launch(SOLVE + " --algo idastar --start", board);
            Row.requireSameAnswer(ours.number("cost"), peer.column(0));
            return new Row.Pair(ours.number("seconds"), peer.column(2));
        });
    }

    
    static Row aStar(Setup setup) {
        String board = korf(setup, 2);
        List<Finished> runs = Stream.generate(() -> setup.launch(SOLVE + " --algo astar --start", board)).limit(setup.runs()).toList();
        Finished run = runs.get(0);
        return new Row("`astar`, Manhattan, Korf's no. 2; peak memory",
                Row.format("%.1f million states, %.1f million expansions/s", run.number("stored") / 1e6, run.number("expanded") / Row.median(runs, each -> each.number("seconds")) / 1e6),
                "", Row.format("%.0f bytes a state", run.number("peak_bytes") / run.number("stored")), "at most 40");
    }
}
