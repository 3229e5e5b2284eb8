package unpuzzle.engine.subtree;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import unpuzzle.engine.nanojson.JsonArray;
import unpuzzle.engine.nanojson.JsonObject;
import unpuzzle.engine.nanojson.JsonParser;
import unpuzzle.engine.nanojson.JsonParserException;
import unpuzzle.engine.nanojson.JsonStringWriter;
import unpuzzle.engine.nanojson.JsonWriter;
import unpuzzle.engine.plugin.Findings;
import unpuzzle.engine.plugin.Outcome;

/**
 * Writes and reads tasks and their results, for a checkpoint or a cluster. A line is a checksum in eight hexadecimal
 * digits, a space and a JSON object. The checksum also covers the search's identity, so it rejects the line of another
 * search as well as a damaged one. Users keep these lines, so changing a key changes the checkpoint's format.
 */
public final class TaskLines {
    record Finished(Task task, TaskResult result) {}

    private static final int CHECKSUM_DIGITS = 8;

    private final long identityChecksum;

    public TaskLines(SearchIdentity identity) {
        identityChecksum = crc32(identity.canonicalText());
    }

    String write(Task task) {
        return line(fields(task));
    }

    String write(Task task, TaskResult result) {
        JsonStringWriter json = fields(task)
                .value("expanded", result.expanded())
                .value("generated", result.generated())
                .value("nanos", result.nanos());
        if (result.count() != 0) {
            json.value("count", result.count());
        }
        if (result.findings().nextBound() != Long.MAX_VALUE) {
            json.value("next_bound", result.findings().nextBound());
        }
        Outcome solution = result.findings().solution().orElse(null);
        if (solution != null && solution.state().isPresent()) {
            json.array("state", Arrays.stream(solution.state().get()).boxed().toList());
        } else if (solution != null) {
            json.array("steps", solution.steps()).value("optimal", solution.isOptimal());
        }
        return line(json);
    }

    private static JsonStringWriter fields(Task task) {
        JsonStringWriter json = JsonWriter.string().object().value("task", task.number());
        if (task.bound() != Long.MAX_VALUE) {
            json.value("bound", task.bound());
        }
        return json.array("path", task.path());
    }

    private String line(JsonStringWriter fields) {
        String json = fields.end().done();
        return checksum(json) + " " + json;
    }

    /** Empty if the line is damaged, or belongs to another search. */
    Optional<Task> readTask(String line) {
        return parse(line).map(TaskLines::task);
    }

    /** Empty in the same cases, and for a task without a result. */
    Optional<Finished> readResult(String line) {
        return parse(line)
                .filter(json -> json.has("generated"))
                .map(json -> new Finished(
                        task(json),
                        new TaskResult(
                                findings(json),
                                json.getLong("count"),
                                json.getLong("expanded"),
                                json.getLong("generated"),
                                json.getLong("nanos"))));
    }

    private Optional<JsonObject> parse(String line) {
        String json = line.substring(Math.min(line.length(), CHECKSUM_DIGITS + 1));
        try {
            return line.startsWith(checksum(json))
                    ? Optional.of(JsonParser.object().from(json))
                    : Optional.empty();
        } catch (JsonParserException damaged) {
            return Optional.empty();
        }
    }

    private static Task task(JsonObject json) {
        return new Task(json.getInt("task"), json.getLong("bound", Long.MAX_VALUE), strings(json.getArray("path")));
    }

    private static Findings findings(JsonObject json) {
        if (json.has("state")) {
            JsonArray state = json.getArray("state");
            return Findings.solved(Outcome.filled(
                    IntStream.range(0, state.size()).map(state::getInt).toArray()));
        }
        return json.has("steps")
                ? Findings.solved(Outcome.solved(strings(json.getArray("steps")), json.getBoolean("optimal")))
                : Findings.cutOff(json.getLong("next_bound", Long.MAX_VALUE));
    }

    private static List<String> strings(JsonArray array) {
        return array.stream().map(String::valueOf).toList();
    }

    private String checksum(String json) {
        return HexFormat.of().toHexDigits((int) (crc32(json) ^ identityChecksum));
    }

    private static long crc32(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return checksum.getValue();
    }
}
