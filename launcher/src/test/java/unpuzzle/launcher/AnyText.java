package unpuzzle.launcher;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Solver;
import unpuzzle.engine.plugin.Example;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Palette;

/**
 * The property that tests and fuzzing share: any bytes give instances or input errors, and whatever is read prints a
 * line that reads back as itself.
 */
public final class AnyText {
    private static final Engine ENGINE = Engine.load();
    private static final Map<String, Solver> SOLVERS = new ConcurrentHashMap<>();

    private AnyText() {}

    /** Writes a puzzle's examples, and the lines of its description, into a folder as seeds. */
    public static void main(String[] arguments) throws IOException {
        Puzzle puzzle = ENGINE.puzzle(arguments[0]);
        List<String> seeds = new ArrayList<>(puzzle.description()
                .lines()
                .map(line -> line.strip().split("  ", 2)[0])
                .toList());
        for (Example example : puzzle.examples()) {
            Replay start = ENGINE.solver(puzzle.name(), Engine.AUTO)
                    .build()
                    .read(example.text())
                    .replay();
            seeds.addAll(
                    List.of(example.text(), "Title 1\n" + start.board(Palette.PLAIN), "id,start\n1," + start.text()));
        }
        for (int i = 0; i < seeds.size(); i++) {
            Files.writeString(Path.of(arguments[1], "seed-" + i), seeds.get(i));
        }
    }

    /** Jazzer finds this by its name. */
    public static void fuzzerTestOneInput(byte[] bytes) {
        readsOrRefuses(System.getenv("FUZZED_PUZZLE"), bytes);
    }

    static void readsOrRefuses(String puzzle, byte[] bytes) {
        Solver solver = SOLVERS.computeIfAbsent(
                puzzle, name -> ENGINE.solver(name, Engine.AUTO).build());
        Supplier<Input> text = () -> Input.of(
                "text", new ByteArrayInputStream(bytes), solver.puzzle().syntax());
        List<Problem> problems = new ArrayList<>();
        mayRefuse(() -> {
            for (Input input = text.get(); input.hasNext(); ) {
                Input rest = input;
                mayRefuse(() -> solver.readNext(rest).ifPresent(problems::add));
            }
        });
        for (Problem problem : problems) {
            String line = problem.replay().text();
            String again = solver.read(line).replay().text();
            if (!again.equals(line)) {
                throw new AssertionError(line + " reads back as " + again);
            }
        }
        Problem example = solver.read(solver.puzzle().examples().get(0).text());
        mayRefuse(() -> {
            Input solution = text.get();
            solution.expectSolutions(word -> false);
            example.readSteps(solution).forEach(example.replay()::play);
        });
    }

    private static void mayRefuse(Runnable reading) {
        try {
            reading.run();
        } catch (InputException bad) {
            if (bad.getMessage().isBlank() || bad.getMessage().chars().anyMatch(Character::isISOControl)) {
                throw new AssertionError("the message is not one plain line", bad);
            }
        }
    }
}
