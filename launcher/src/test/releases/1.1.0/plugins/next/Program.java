package next;

import unpuzzle.engine.Count;
import unpuzzle.engine.plugin.Splittable;
import unpuzzle.engine.LongSearch;
import unpuzzle.engine.plugin.Cluster;
import unpuzzle.engine.Solver;
import unpuzzle.engine.Result;
import unpuzzle.engine.Engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import unpuzzle.engine.*;
import unpuzzle.engine.plugin.*;
import unpuzzle.testkit.AlgorithmCheck;

/** Embeds the engine: listens to better answers, and runs a long search with a checkpoint and a cluster of its own. */
public class Program {
    public static void main(String[] arguments) {
        Engine engine = Engine.load();
        List<Long> costs = new ArrayList<>();
        Result result = engine.solver("countdown", "second-opinion")
                .improveFor(Duration.ofMinutes(1))
                .onImprovement(better -> costs.add(better.cost()))
                .build()
                .solve("100");
        Solver.Builder queens = engine.solver("queens", "cover-tree").puzzleOption("size", "8");
        LongSearch machine = queens.build().longSearch("");
        Cluster cluster = new Cluster() {
            public int cores() { return 1; }

            public Future<?> submit(List<String> tasks, Consumer<String> onResult) {
                return CompletableFuture.runAsync(() -> machine.runTasks(Splittable.Use.COUNT, tasks).forEach(onResult));
            }
        };
        Count count = queens.build().longSearch("").withCheckpoint(Path.of("program")).on(cluster).count(1);
        AlgorithmCheck.of(new CoverTree()).run().assertPassed();
        System.out.print(costs.get(costs.size() - 1) + " " + result.lowerBound() + " " + count.solutions());
    }
}
