package unpuzzle.launcher.reading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import unpuzzle.engine.Engine;
import unpuzzle.engine.Solver;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;

/**
 * The property that every reader must have. After one change to a valid text, the result is an error or other
 * instances. It is the same instances only by a rule that the test states, and a change within a line never splits an
 * instance.
 *
 * <p>In a sample, {@code «} and {@code »} enclose text that a documented rule ignores, such as an index or a title.
 */
final class SingleChanges {
    private static final Engine ENGINE = Engine.load();
    private static final int ROUNDS = Boolean.getBoolean("thorough") ? 400 : 150;
    private static final List<String> ERROR = List.of("error");

    /** A changed text. It is ignorable if only text between the marks was touched. */
    private record Change(String kind, String text, boolean ignorable) {}

    private final Solver solver;
    private final List<String> alikeCharacters = new ArrayList<>();

    /** In every puzzle, a label of a goal may be plural or have a number after it. */
    private Predicate<String> sameByRule = text -> text.matches("(?is).*(?:goal|target)(?:s| ?\\d)[:,;\n].*");

    /** The options are names and values in turn. */
    SingleChanges(String puzzle, String... options) {
        Solver.Builder builder = ENGINE.solver(puzzle, Engine.AUTO);
        for (int i = 0; i < options.length; i += 2) {
            builder.puzzleOption(options[i], options[i + 1]);
        }
        solver = builder.build();
    }

    /** States that these characters all mean the same, as the marks of an empty cell do. */
    SingleChanges alike(String characters) {
        alikeCharacters.add(characters);
        return this;
    }

    /** States another rule by which a changed text is the same instance. */
    SingleChanges sameIf(Predicate<String> rule) {
        sameByRule = sameByRule.or(rule);
        return this;
    }

    void check(String sample) {
        List<String> original = read(unmarked(sample));
        assertThat(original).as(sample).isNotEmpty().isNotEqualTo(ERROR);
        Random random = new Random(sample.hashCode());
        List<Change> changes = new ArrayList<>(lineChanges(sample));
        changes.addAll(columnChanges(sample));
        for (int round = 0; round < ROUNDS; round++) {
            changes.add(cellChange(sample, random));
        }
        for (Change change : changes) {
            List<String> read = read(change.text);
            boolean isStated = change.ignorable
                    || normalised(change.text).equals(normalised(unmarked(sample)))
                    || sameByRule.test(change.text);
            if (!isStated) {
                assertThat(read).as("%s:%n%s", change.kind, change.text).isNotEqualTo(original);
            }
            if (change.kind.startsWith("cell") && !sameByRule.test(change.text)) {
                assertThat(read).as("%s:%n%s", change.kind, change.text).hasSizeLessThanOrEqualTo(original.size());
            }
        }
    }

    /** Each instance with the settings that its text implied, such as its goal. */
    private List<String> read(String text) {
        Input input = Input.of(text, solver.puzzle().syntax());
        List<String> instances = new ArrayList<>();
        try {
            for (var next = solver.readNext(input); next.isPresent(); next = solver.readNext(input)) {
                instances.add(
                        next.get().replay().text() + new TreeMap<>(next.get().settings()));
            }
            return instances;
        } catch (InputException refused) {
            return ERROR;
        }
    }

    private String normalised(String text) {
        String normal = text;
        for (String characters : alikeCharacters) {
            for (int i = 1; i < characters.length(); i++) {
                normal = normal.replace(characters.charAt(i), characters.charAt(0));
            }
        }
        return normal;
    }

    private static String unmarked(String text) {
        return text.replace("«", "").replace("»", "");
    }

    private static boolean isIgnorable(String part) {
        return part.replaceAll("«[^»]*»", "").chars().noneMatch(SingleChanges::isCell);
    }

    private static boolean isCell(int character) {
        return Character.isLetterOrDigit(character) || "._@".indexOf(character) >= 0;
    }

    /** One character of a cell or a label is altered, dropped or doubled, or another cell is put beside it. */
    private static Change cellChange(String sample, Random random) {
        int[] places = IntStream.range(0, sample.length())
                .filter(at -> isCell(sample.charAt(at)))
                .toArray();
        int at = places[random.nextInt(places.length)];
        char old = sample.charAt(at);
        char other = sample.charAt(places[random.nextInt(places.length)]);
        other = Character.toLowerCase(other) == Character.toLowerCase(old) ? 'z' : other;
        String[] kinds = {"cell altered", "cell dropped", "cell lengthened", "cell added"};
        String[] replacements = {"" + other, "", "" + old + other, old + " " + other};
        int kind = random.nextInt(kinds.length);
        return new Change(
                kinds[kind],
                unmarked(sample.substring(0, at) + replacements[kind] + sample.substring(at + 1)),
                sample.lastIndexOf('«', at) > sample.lastIndexOf('»', at) || other == old);
    }

    private static List<Change> lineChanges(String sample) {
        List<String> lines = sample.lines().toList();
        List<Change> changes = new ArrayList<>();
        for (int from = 0; from < lines.size(); from++) {
            List<String> without = new ArrayList<>(lines);
            String line = without.remove(from);
            changes.add(new Change("line dropped", unmarked(String.join("\n", without)), isIgnorable(line)));
            for (int to = 0; to <= lines.size(); to++) {
                List<String> with = new ArrayList<>(lines);
                with.add(to, line);
                // A table's header may be repeated, as it is in files that were joined.
                boolean isHeader = from == 0 && line.matches("[«»\\p{L} _.]+(?:[,;\t][«»\\p{L}\\d _.]*)+");
                changes.add(new Change("line added", unmarked(String.join("\n", with)), isIgnorable(line) || isHeader));
            }
        }
        return changes;
    }

    /** In a text whose lines all have the same number of fields, one column is dropped or copied under a new name. */
    private static List<Change> columnChanges(String sample) {
        List<Change> changes = new ArrayList<>();
        for (String separator : List.of(",", ";", "\t", " ")) {
            List<List<String>> rows = sample.lines()
                    .map(line -> Arrays.asList(line.split(separator, -1)))
                    .toList();
            int width = rows.get(0).size();
            if (rows.size() < 2 || width < 2 || rows.stream().anyMatch(row -> row.size() != width)) {
                continue;
            }
            for (int column = 0; column < width; column++) {
                List<String> dropped = new ArrayList<>();
                List<String> added = new ArrayList<>();
                for (List<String> row : rows) {
                    List<String> cells = new ArrayList<>(row);
                    String cell = cells.remove(column);
                    dropped.add(String.join(separator, cells));
                    boolean isName = added.isEmpty() && unmarked(cell).matches("\\p{Ll}{2}[\\p{L} _]*");
                    added.add(String.join(separator, row) + separator + (isName ? "other" : cell));
                }
                int index = column;
                boolean ignorable = isIgnorable(
                        rows.stream().skip(1).map(row -> row.get(index)).collect(Collectors.joining(" ")));
                changes.add(new Change("column dropped", unmarked(String.join("\n", dropped)), ignorable));
                changes.add(new Change("column added", unmarked(String.join("\n", added)), ignorable));
            }
        }
        return changes;
    }
}
