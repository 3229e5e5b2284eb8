package unpuzzle.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import unpuzzle.engine.Engine;
import unpuzzle.engine.LongSearch;
import unpuzzle.engine.plugin.Splittable;

/** What a checkpoint and Spark cost, on two searches of about a minute. */
final class LongSearchRows {
    private static final int QUEENS = 18;
    private static final int KORF = 88;

    /** @param answer the JSON key on which both sides must agree */
    private record Search(String name, String command, String input, String answer) {}

    private LongSearchRows() {}

    private static List<Search> searches(Setup setup) {
        return List.of(
                new Search(
                        "Counting " + QUEENS + " queens",
                        "count --puzzle queens --format json --size " + QUEENS,
                        "",
                        "count"),
                new Search(
                        "`idastar`, Manhattan, Korf's no. " + KORF,
                        "solve --puzzle slider --algo idastar --heuristic manhattan --format json",
                        SliderRows.korf(setup, KORF),
                        "cost"));
    }

    /** The run on two threads lies between the other two, so it serves both rows. */
    static void overheads(Setup setup) {
        String submit = setup.path("--spark-submit");
        String jar = setup.path("--spark-jar");
        for (Search search : searches(setup)) {
            List<Row.Pair> withCheckpoint = new ArrayList<>();
            List<Row.Pair> onSpark = new ArrayList<>();
            for (int run = 0; run < setup.runs(); run++) {
                Path folder = setup.folder(search.answer() + run);
                Finished saved = setup.launch(search.command() + " --threads 2 --checkpoint " + folder, search.input());
                Finished plain = setup.launch(search.command() + " --threads 2", search.input());
                String words = "--master " + setup.valueOr("--spark-master", "local[2]") + " " + jar + " "
                        + search.command() + (search.input().isEmpty() ? "" : " -");
                Finished spread = setup.run(
                                search.input(),
                                Stream.concat(Stream.of(submit), Stream.of(words.split(" ")))
                                        .toArray(String[]::new))
                        .withoutImprovements();
                Row.requireSameAnswer(saved.number(search.answer()), plain.number(search.answer()));
                Row.requireSameAnswer(spread.number(search.answer()), plain.number(search.answer()));
                withCheckpoint.add(new Row.Pair(saved.seconds(), plain.seconds()));
                onSpark.add(new Row.Pair(spread.number("seconds"), plain.number("seconds")));
            }
            new Row(search.name() + ", with `--checkpoint`; whole", "without", "at most 1.03")
                    .times(setup.runs(), withCheckpoint.iterator()::next);
            new Row("The same on two Spark cores; search", "two threads", "at most 1.3")
                    .times(setup.runs(), onSpark.iterator()::next);
        }
    }

    static void estimates(Setup setup) {
        Engine engine = Warm.engine();
        for (int cores : List.of(100, 1000)) {
            Supplier<LongSearch> queens = () -> engine.solver("queens", "bitmask")
                    .puzzleOption("size", Integer.toString(QUEENS))
                    .build()
                    .longSearch("");
            SimulatedCluster counting = new SimulatedCluster(queens.get(), Splittable.Use.COUNT, cores);
            counting.print(
                    searches(setup).get(0).name(),
                    queens.get().on(counting).count(0).search());
            Supplier<LongSearch> slider = () -> engine.solver("slider", "idastar")
                    .puzzleOption("heuristic", "manhattan")
                    .build()
                    .longSearch(SliderRows.korf(setup, KORF));
            SimulatedCluster solving = new SimulatedCluster(slider.get(), Splittable.Use.SOLVE, cores);
            solving.print(
                    searches(setup).get(1).name(), slider.get().on(solving).solve(0));
        }
    }
}
