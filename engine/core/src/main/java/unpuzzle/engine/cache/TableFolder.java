package unpuzzle.engine.cache;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The folder of cached tables, and the names of its files. */
public final class TableFolder {
    static final String PARTIAL = ".partial";

    private static final int LONGEST_STEM = 100;

    /** A partial file that nobody has written to for this long was left by a process that was killed. */
    private static final long ABANDONED_MILLISECONDS = 10 * 60 * 1000;

    private final Path path;

    public TableFolder(Path path) {
        this.path = path;
    }

    public Path path() {
        return path;
    }

    /** The name holds the version, so that two releases can share the folder. */
    public TableFile file(String name, long fingerprint) {
        StringBuilder stem = new StringBuilder();
        for (int i = 0; i < Math.min(name.length(), LONGEST_STEM); i++) {
            char letter = name.charAt(i);
            stem.append(letter < 128 && Character.isLetterOrDigit(letter) ? letter : '-');
        }
        String fileName = stem + "." + Integer.toHexString(name.hashCode()) + ".v" + TableFile.VERSION + ".table";
        return new TableFile(path.resolve(fileName), name, fingerprint);
    }

    /** Whether a file is a table of any version, whole or partial. The folder may be shared with other things. */
    public static boolean isTable(Path file) {
        return String.valueOf(file.getFileName()).matches(".*\\.[0-9a-f]+\\.v[0-9]+\\.table(\\.[0-9a-f]+\\.partial)?");
    }

    /** Makes the folder, and removes what killed processes left in it. */
    public void prepare() throws IOException {
        Files.createDirectories(path);
        for (Path file : files()) {
            if (file.toString().endsWith(PARTIAL)
                    && System.currentTimeMillis() - file.toFile().lastModified() > ABANDONED_MILLISECONDS) {
                Files.deleteIfExists(file);
            }
        }
    }

    /** The tables, by name. */
    public List<Path> files() throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(path)) {
            return all.filter(TableFolder::isTable).sorted().toList();
        }
    }

    /** Some of Java's file errors say only which file. */
    public static String cause(IOException failure) {
        if (failure instanceof FileSystemException about) {
            return about.getReason() != null
                    ? about.getReason()
                    : about instanceof AccessDeniedException
                            ? "permission denied"
                            : about instanceof FileAlreadyExistsException
                                    ? "a file is in the way"
                                    : "it cannot be made";
        }
        return String.valueOf(failure.getMessage());
    }
}
