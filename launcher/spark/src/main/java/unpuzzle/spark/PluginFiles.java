package unpuzzle.spark;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.SparkFiles;

/**
 * The contents of the jars that {@code --plugins} names, to be sent to the executors. The folder structure is kept,
 * because it decides which jars are loaded together.
 */
final class PluginFiles implements Serializable {
    /** Deep enough for a folder of plugins, one plugin's subfolder, and its libraries. */
    private static final int MAX_DEPTH = 3;

    private final List<String> roots = new ArrayList<>();
    private final Map<String, byte[]> jars = new TreeMap<>();

    private PluginFiles() {}

    static PluginFiles read(List<Path> paths) throws IOException {
        PluginFiles files = new PluginFiles();
        for (Path given : paths.stream().filter(Files::exists).toList()) {
            Path path = given.toRealPath();
            String root = files.roots.size() + "/" + path.getFileName();
            files.roots.add(root);
            try (Stream<Path> all = Files.walk(path, MAX_DEPTH, FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : all.filter(Files::isRegularFile).toList()) {
                    if (file.equals(path)
                            || file.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
                        files.jars.put(
                                root + "/" + path.relativize(file).toString().replace(File.separatorChar, '/'),
                                Files.readAllBytes(file));
                    }
                }
            }
        }
        return files;
    }

    /** Writes the jars to this executor's disk, and returns the plugin path that replaces each of the original ones. */
    List<Path> writeOnExecutor() {
        try {
            // Spark deletes this folder with the application's other files.
            Path folder = Files.createTempDirectory(Path.of(SparkFiles.getRootDirectory()), "plugins");
            for (Map.Entry<String, byte[]> jar : jars.entrySet()) {
                Path file = folder.resolve(jar.getKey());
                Files.createDirectories(requireNonNull(file.getParent()));
                Files.write(file, jar.getValue());
            }
            return roots.stream().map(folder::resolve).toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
