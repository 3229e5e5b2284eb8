package unpuzzle.benchmarks;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import unpuzzle.engine.table.TableCache;

/** The benchmarks' arguments, and the ways to run each side. The user's own cache is left alone. */
final class Setup implements Closeable {
    /** A row needs a path that was not given. */
    static final class Missing extends RuntimeException {
        Missing(String flag) {
            super(flag + " PATH");
        }
    }

    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final List<String> FLAGS = List.of(
            "--runs --data --tiles --blocks --queens --eaburns --pdbsearch --catalogue --klotski --rush --twsearch --twsearch-samples --vcube --tdoku --jsolve --iss --serate --spark-submit --spark-jar --spark-master"
                    .split(" "));

    private final Map<String, String> values = new HashMap<>();
    private final List<String> chosenRows = new ArrayList<>();
    private final Path scratch;

    Setup(List<String> arguments, Set<String> rows) throws IOException {
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            if (FLAGS.contains(argument) && rest.hasNext()) {
                values.put(argument, rest.next());
            } else if (rows.contains(argument)) {
                chosenRows.add(argument);
            } else {
                throw new IllegalArgumentException("'" + argument + "' is neither one of the rows " + rows
                        + " nor one of " + FLAGS + " with a value");
            }
        }
        if (chosenRows.isEmpty()) {
            chosenRows.addAll(rows);
        }
        scratch = Files.createTempDirectory("unpuzzle-benchmarks");
    }

    static Path distribution() {
        return Path.of(System.getProperty("unpuzzle.home"));
    }

    /** Starts the launcher once and waits for its class archive. Returns its version. */
    String prepare() throws IOException {
        String version = launch("--version", "").output().strip();
        for (int tenths = 0; tenths < 300 && !hasClassArchive(); tenths++) {
            LockSupport.parkNanos(100_000_000);
        }
        return version;
    }

    private boolean hasClassArchive() throws IOException {
        try (Stream<Path> files = Files.list(folder("cache"))) {
            return files.anyMatch(file -> String.valueOf(file.getFileName()).matches("classes-\\d+-\\d+\\.jsa"));
        }
    }

    List<String> chosenRows() {
        return chosenRows;
    }

    int runs() {
        return Math.max(1, Integer.parseInt(valueOr("--runs", "5")));
    }

    String valueOr(String flag, String otherwise) {
        return values.getOrDefault(flag, otherwise);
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

    /** A folder that lasts for this run. */
    Path folder(String name) {
        try {
            return Files.createDirectories(scratch.resolve(name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void clearTables() {
        try {
            for (Path table : TableCache.files(folder("cache"))) {
                Files.delete(table);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Finished run(String input, String... command) {
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment().put("UNPUZZLE_CACHE", folder("cache").toString());
        return Finished.run(process, input, scratch);
    }

    /** Runs the launcher with the words of a command, on the instances in the input if there are any. */
    Finished launch(String command, String input) {
        String launcher = distribution().resolve("bin/launcher").toString();
        String words = command + (input.isEmpty() ? "" : " -") + " --quiet";
        return run(
                        input,
                        Stream.concat(Stream.of(launcher), Stream.of(words.split(" ")))
                                .toArray(String[]::new))
                .withoutImprovements();
    }

    /** Runs a job of {@link Warm} in a JVM of its own, with further options for the JVM. */
    Finished warm(String job, String input, String... options) {
        List<String> command = new ArrayList<>(List.of(
                JAVA,
                "-XX:+UseSerialGC",
                "-Xms1g",
                "-XX:+AlwaysPreTouch",
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+UseTransparentHugePages",
                "-Dunpuzzle.home=" + distribution()));
        command.addAll(List.of(options));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Warm.class.getName()));
        command.addAll(List.of(job.split(" ")));
        return run(input, command.toArray(new String[0]));
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
