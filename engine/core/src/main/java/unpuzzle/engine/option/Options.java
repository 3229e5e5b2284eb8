package unpuzzle.engine.option;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Spelling;

/** The checked values of one plugin's options. Immutable. */
public final class Options {
    private final Map<String, Object> values = new HashMap<>();
    private final Map<String, String> texts = new LinkedHashMap<>();
    private final Set<String> given;

    private Options(List<Option<?>> declared, Map<String, String> givenTexts) {
        given = Set.copyOf(givenTexts.keySet());
        List<String> names = new ArrayList<>();
        for (Option<?> option : declared) {
            names.add(option.name());
            String text =
                    givenTexts.getOrDefault(option.name(), option.defaultText().orElse(null));
            if (text != null) {
                values.put(option.name(), option.parse(text));
                texts.put(option.name(), text.strip());
            }
        }
        for (String name : givenTexts.keySet()) {
            if (!names.contains(name)) {
                throw new InputException(Spelling.unknown("option", name, names));
            }
        }
    }

    /**
     * Checks what a user gave, by option name, against what a plugin declares.
     *
     * @throws InputException for an unknown name or a bad value
     */
    public static Options parse(List<Option<?>> declared, Map<String, String> given) {
        return new Options(declared, given);
    }

    /** The value of an option that has a default. */
    public <T> T get(Option<T> option) {
        return find(option)
                .orElseThrow(() -> new IllegalArgumentException(
                        "--" + option.name() + " is not declared in options(), or has no default"));
    }

    /** The value given, or else the default, if there is either. */
    @SuppressWarnings("unchecked") // The value under a name came from the parser of the option with that name.
    public <T> Optional<T> find(Option<T> option) {
        return Optional.ofNullable((T) values.get(option.name()));
    }

    /** Whether the user gave this option. */
    public boolean isGiven(Option<?> option) {
        return given.contains(option.name());
    }

    /** Every option that has a value, as text, in the order declared. */
    public Map<String, String> texts() {
        return Collections.unmodifiableMap(texts);
    }
}
