package unpuzzle.engine.plugin;

import java.util.List;
import unpuzzle.engine.option.Option;

/** What puzzles and algorithms have in common. One object serves every run and thread, so keep no state in it. */
public interface Plugin {
    /** The name that users choose it by: letters, digits, hyphens and underscores. */
    String name();

    /** One line for lists. */
    String summary();

    /** More for {@code describe}: rules, input formats, promises. Lines are shown as they are. */
    default String description() {
        return "";
    }

    /** The options that become flags. */
    default List<Option<?>> options() {
        return List.of();
    }
}
