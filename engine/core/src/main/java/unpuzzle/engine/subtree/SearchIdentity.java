package unpuzzle.engine.subtree;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import unpuzzle.engine.nanojson.JsonObject;
import unpuzzle.engine.nanojson.JsonParser;
import unpuzzle.engine.nanojson.JsonParserException;
import unpuzzle.engine.nanojson.JsonWriter;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Spelling;

/**
 * Everything that decides which tree a search has. Limits, threads and the seed do not, and may change between runs.
 *
 * @param command {@code solve} or {@code count}
 * @param instance the text that it was read from. A problem's own text may be only its start, without the rules
 * @param options the values of the options, by {@code puzzle.NAME} and {@code algo.NAME}
 * @param code a digest of the third-party plugins that take part
 */
public record SearchIdentity(
        String command, String puzzle, String algorithm, String instance, Map<String, String> options, String code) {
    private static final int FORMAT = 1;

    public SearchIdentity {
        options = new TreeMap<>(options);
    }

    /**
     * Describes the first way in which a stored search differs from this one.
     *
     * @param defaults the options that the user did not give. A checkpoint of an earlier release may lack them
     */
    Optional<String> difference(SearchIdentity stored, Set<String> defaults) {
        if (!command.equals(stored.command) || !puzzle.equals(stored.puzzle) || !algorithm.equals(stored.algorithm)) {
            return Optional.of(
                    "it is '" + stored.command + " --puzzle " + stored.puzzle + " --algo " + stored.algorithm + "'");
        }
        Set<String> names = new TreeSet<>(options.keySet());
        names.removeAll(defaults);
        names.addAll(stored.options.keySet());
        for (String name : names) {
            String value = stored.options.get(name);
            if (!Objects.equals(value, options.get(name))) {
                String flag = "--" + name.substring(name.indexOf('.') + 1);
                return Optional.of(
                        value == null
                                ? "it has no " + flag
                                : "its " + flag + " is " + Spelling.quote(value.replace('\n', ' ')));
            }
        }
        if (!instance.equals(stored.instance)) {
            return Optional.of(
                    "its instance is " + Spelling.quote(stored.instance.strip().replace('\n', '/')));
        }
        return code.equals(stored.code) ? Optional.empty() : Optional.of("it was begun with another build of a plugin");
    }

    /** The code is left out, since a cluster may load the same plugins from other files. */
    String canonicalText() {
        StringJoiner text =
                new StringJoiner("\n").add(command).add(puzzle).add(algorithm).add(instance);
        options.forEach((name, value) -> text.add(name).add(value));
        return text.toString();
    }

    String toJson() {
        return JsonWriter.indent("  ")
                        .string()
                        .object()
                        .value("format", FORMAT)
                        .value("command", command)
                        .value("puzzle", puzzle)
                        .value("algorithm", algorithm)
                        .value("instance", instance)
                        .object("options", options)
                        .value("code", code)
                        .end()
                        .done()
                + "\n";
    }

    /** Throws an {@link InputException} that names the cause if this version cannot read the text. */
    static SearchIdentity fromJson(String text) {
        JsonObject json;
        try {
            json = JsonParser.object().from(text);
        } catch (JsonParserException malformed) {
            throw new InputException("it is not one JSON object");
        }
        if (json.getInt("format") != FORMAT) {
            throw new InputException(
                    json.isNumber("format")
                            ? "it has format " + json.get("format") + ", and this version reads format " + FORMAT
                            : "it has no 'format'");
        }
        Map<String, String> options = new HashMap<>();
        json.getObject("options", new JsonObject()).forEach((name, value) -> options.put(name, String.valueOf(value)));
        return new SearchIdentity(
                text(json, "command"),
                text(json, "puzzle"),
                text(json, "algorithm"),
                text(json, "instance"),
                options,
                text(json, "code"));
    }

    private static String text(JsonObject json, String key) {
        if (!json.isString(key)) {
            throw new InputException("it has no '" + key + "'");
        }
        return json.getString(key);
    }
}
