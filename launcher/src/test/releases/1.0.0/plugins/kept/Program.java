package kept;

import java.time.Duration;
import unpuzzle.engine.*;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.testkit.PuzzleCheck;

/** Embeds the engine, with its plugins on the class path. */
public class Program {
    public static void main(String[] arguments) {
        Solver solver = Engine.load().solver("dials", Engine.AUTO).timeLimit(Duration.ofMinutes(1)).build();
        Problem problem = solver.read("3 254");
        Result result = solver.solve(problem, 1);
        PuzzleCheck.of(new Dials()).option("plain", "true").run().assertPassed();
        System.out.print(result.status() + " " + result.cost() + " " + result.isOptimal()
                + " " + solver.count(problem, 1, Long.MAX_VALUE, null).solutions()
                + " " + solver.explore(problem, 1).hardestCost());
    }
}
