package unpuzzle.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Measures the chosen rows, or all, and prints them as a Markdown table. */
public final class Benchmarks {
    private Benchmarks() {}

    private static Map<String, Consumer<Setup>> rows() {
        Map<String, Consumer<Setup>> rows = new LinkedHashMap<>();
        rows.put("idastar", SliderRows::idaStar);
        rows.put("threads", SliderRows::threads);
        rows.put("astar", SliderRows::aStar);
        rows.put("libraries", SliderRows::libraries);
        rows.put("korf100", PatternRows::korfsHundred);
        rows.put("pdb-7-8", PatternRows::sevenEight);
        rows.put("24-puzzle", PatternRows::twentyFour);
        rows.put("large-sliders", LargeBoardRows::sliders);
        rows.put("improved-sliders", LargeBoardRows::improvedSliders);
        rows.put("large-loopovers", LargeBoardRows::loopovers);
        rows.put("graph-threads", LargeBoardRows::threads);
        rows.put("plain-rules", DroppedInRows::plainRules);
        rows.put("tiles-example", DroppedInRows::tilesExample);
        rows.put("hanoi", DroppedInRows::hanoi);
        rows.put("layton", BlocksRows::layton);
        rows.put("klotski", BlocksRows::klotski);
        rows.put("rush-hour", BlocksRows::rushHour);
        rows.put("cube-states", TwistyRows::cubeStates);
        rows.put("cube-solves", TwistyRows::cubeSolves);
        rows.put("tnoodle", TwistyRows::tnoodle);
        rows.put("min2phase", TwistyRows::min2phase);
        rows.put("loopover", TwistyRows::loopover);
        rows.put("twisty", DefinitionRows::solves);
        rows.put("twisty-states", DefinitionRows::states);
        rows.put("vcube", DefinitionRows::optimalCubes);
        rows.put("sudoku", PlacementRows::sudoku);
        rows.put("choco", PlacementRows::choco);
        rows.put("many-sudokus", ConstraintRows::manySudokus);
        rows.put("killers", ConstraintRows::killers);
        rows.put("csp", ConstraintRows::counting);
        rows.put("explain", ConstraintRows::explaining);
        rows.put("queens", PlacementRows::queens);
        rows.put("min-conflicts", PlacementRows::minConflicts);
        rows.put("long-searches", LongSearchRows::overheads);
        rows.put("cluster-estimates", LongSearchRows::estimates);
        rows.put("start", StartRow::measure);
        return rows;
    }

    public static void main(String[] arguments) {
        Map<String, Consumer<Setup>> rows = rows();
        try (Setup setup = new Setup(List.of(arguments), rows.keySet())) {
            System.out.println(setup.prepare() + ", " + Runtime.getRuntime().availableProcessors() + " cores\n");
            System.out.println("| Work | Unpuzzle | Peer | Result | Target |\n| --- | --- | --- | --- | --- |");
            for (String name : setup.chosenRows()) {
                try {
                    requireNonNull(rows.get(name)).accept(setup);
                } catch (Setup.Missing missing) {
                    System.err.println("skipped " + name + ", which needs " + missing.getMessage());
                }
            }
        } catch (IllegalArgumentException | IllegalStateException | IOException | UncheckedIOException failure) {
            System.err.println("error: " + failure.getMessage());
            System.exit(2);
        }
    }
}
