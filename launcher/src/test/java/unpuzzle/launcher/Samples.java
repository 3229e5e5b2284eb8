package unpuzzle.launcher;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Instances of every puzzle, on one line and on several. */
final class Samples {
    static final String SUDOKU = "060104050008305600200000001800407006006000310700901004500000002007206900040508070";

    static final Map<String, List<String>> BY_PUZZLE = new TreeMap<>(Map.of(
            "sudoku",
                    List.of(
                            SUDOKU,
                            SUDOKU.replaceAll(".{9}(?!$)", "$0\n"),
                            "1,,3,\n,4,,\n2,,,1\n,3,,2",
                            "2x2:1a3b4b2b1a3a2"),
            "slider",
                    List.of(
                            "1 4 2 0 3 5 6 7 8",
                            "1 4 2\n0 3 5\n6 7 8",
                            "3\n1 2 3\n4 0 6\n7 5 8",
                            "3x2:1,2,3,4,0,5",
                            "1 0/2 3 -> 1 3/2 0"),
            "toroid", List.of("0 0 1/1 2 1/2 2 0", "0 0 1\n1 2 1\n2 2 0", "CAB\nDEF"),
            "cube",
                    List.of(
                            "R U' [F, R2] (U x)2",
                            "OWGG OBRR WWGY RBYB GROY OYWB",
                            "BRRGWOYBW OWGYROWRR ROBRGBORG GGRYYWOBB OWBOOBGGY YYYGBYWWW",
                            "BW\nGW\nOY RR BB OY\nWR BY OO WG\nYG\nRG"),
            "blocks",
                    List.of(
                            "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo",
                            "BAAC\nBAAC\nDFFE\nDGHE\nI..J",
                            "AB.\n#..\ngoal\n..A\n..."),
            "queens", List.of("2 0 3 1", "..Q.\nQ...\n...Q\n.Q..", "a2 b4 c1 d3")));

    private Samples() {}

    static Stream<Arguments> all() {
        return BY_PUZZLE.entrySet().stream()
                .flatMap(puzzle -> puzzle.getValue().stream().map(text -> Arguments.of(puzzle.getKey(), text)));
    }
}
