package unpuzzle.benchmarks;

import java.util.ArrayList;
import java.nio.file.Files;
import java.util.HashMap;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.nio.file.Path;
import java.util.Set;
import java.io.UncheckedIOException;
/** The benchmarks' arguments: where the launcher, the data and the peers are, and what to measure. */
final class Setup {
    /** A row needs a path that was not given. */
    static final class Missing extends RuntimeException {
        Missing(String flag) {
            super(flag + " PATH");
        }
    }

    private static final List<String> FLAGS = List.of("--launcher", "--data", "--tiles", "--blocks", "--runs");

    private final Map<String, String> values = new HashMap<>();
    private final List<String> chosenRows = new ArrayList<>();

    Setup(List<String> arguments, Set<String> rows) {
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            if (FLAGS.contains(argument) && rest.hasNext()) {
                values.put(argument, rest.next());
            } else if (rows.contains(argument)) {
                chosenRows.add(argument);
            } else {
                throw new IllegalArgumentException("'" + argument + "' is neither one of the rows " + rows + " nor one of " + FLAGS + " with a value");
            }
        }
        if (chosenRows.isEmpty()) {
            chosenRows.addAll(rows);
        }
    }

    List<String> chosenRows() {
        return chosenRows;
    }

    int runs() {
        return Math.max(1, Integer.parseInt(values.getOrDefault("--runs", "5")));
    }

    String path(String flag) {
        String path = values.get(flag);
        if (path == null) {
            throw new Missing(flag);
        }
        return path;
    }

    List<String> data(String file) {
        try {
            return Files.readAllLines(Path.of(path("--data"), file));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Runs the launcher with the words of {@code command}, then each of {@code more} whole. */
    Finished launch(String command, String... more) {
        List<String> all = new ArrayList<>(List.of(path("--launcher"), "--quiet"));
        all.addAll(List.of(command.split(" ")));
        all.addAll(List.of(more));
        return Finished.run(all, "");
    }
}
