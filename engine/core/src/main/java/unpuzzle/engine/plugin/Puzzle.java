package unpuzzle.engine.plugin;

import java.util.List;
import java.util.Optional;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.text.Input;

/** A kind of puzzle, which turns text into problems. Provide it as a service. */
public interface Puzzle extends Plugin {
    /** Named instances. The first is solved when the user gives no input, so it should be quick. */
    List<Example> examples();

    /**
     * Reads one instance, taking only its own lines; at least one line is left. For a bad instance, take all its lines
     * before throwing, so that the rest of a batch is still read.
     *
     * @throws InputException naming the cause, best made by {@link Line#error}
     */
    Problem read(Input input, Options options);

    /** The instance that the options describe with no text, such as an empty board of a given size; if they do. */
    default Optional<Problem> blank(Options options) {
        return Optional.empty();
    }

    /** What starts a comment in this puzzle's text. */
    default List<String> commentMarks() {
        return List.of("#", "//");
    }
}
