package unpuzzle.benchmarks;

import java.util.function.Function;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.io.UncheckedIOException;
import static java.util.Objects.requireNonNull;
/** Measures the chosen rows, or all, and prints them as a Markdown table. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] arguments) {
        Map<String, Function<Setup, Row>> rows = new LinkedHashMap<>();
        rows.put("idastar", SliderRows::idaStar);
        rows.put("astar", SliderRows::aStar);
        rows.put("layton", BlocksRows::layton);
        try {
            Setup setup = new Setup(List.of(arguments), rows.keySet());
            System.out.println(setup.launch("--version").output().strip() + ", " + Runtime.getRuntime().availableProcessors() + " cores\n");
            System.out.println("| Work | Unpuzzle | Peer | Result | Target |\n| --- | --- | --- | --- | --- |");
            for (String name : setup.chosenRows()) {
                print(name, requireNonNull(rows.get(name)), setup);
            }
        } catch (IllegalArgumentException | IllegalStateException | UncheckedIOException failure) {
            System.err.println("error: " + failure.getMessage());
            System.exit(2);
        }
    }

    private static void print(String name, Function<Setup, Row> row, Setup setup) {
        try {
            System.out.println(row.apply(setup));
        } catch (Setup.Missing missing) {
            System.err.println("skipped " + name + ", which needs " + missing.getMessage());
        }
    }
}
