package unpuzzle.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.plugin.Problem;

/** The loops that the time goes to, each through the public API and in a JVM of its own, in microseconds a solve. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class InnerLoops {
    /** Korf's no. 79. */
    private static final String FIFTEEN = "0 1 9 7/11 13 5 3/14 12 4 2/8 6 10 15";

    /** The puzzle, the algorithm, the example or a board, and the heuristic. */
    @Param({
        "slider idastar fifteen manhattan",
        "slider idastar fifteen linear-conflict",
        "slider idastar fifteen pdb",
        "slider astar fifteen manhattan",
        "cube ids scramble",
        "cube table scramble",
        "toroid idastar loopover pdb",
        "blocks bfs klotski",
        "sudoku propagate hard",
        "sudoku dlx hard"
    })
    public String work;

    private Solver solver;
    private Problem problem;

    @org.openjdk.jmh.annotations.Setup
    public void prepare() {
        String[] words = work.split(" ", -1);
        Solver.Builder builder = Warm.engine().solver(words[0], words[1]).threads(1);
        solver = (words.length > 3 ? builder.puzzleOption("heuristic", words[3]) : builder).build();
        // The slider's own example takes seconds.
        problem = solver.read(
                words[0].equals("slider")
                        ? FIFTEEN
                        : solver.puzzle().examples().stream()
                                .filter(example -> example.name().equals(words[2]))
                                .findFirst()
                                .orElseThrow()
                                .text());
    }

    @Benchmark
    public Result solve() {
        return solver.solve(problem, 0);
    }
}
