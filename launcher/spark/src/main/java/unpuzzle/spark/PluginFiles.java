package unpuzzle.spark;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The jars that {@code --plugins} names, for sending. Their folders are kept, since those decide what loads together.
 */
final class PluginFiles implements Serializable {
    /** A folder of plugins, one plugin's subfolder, and its libraries. */
    private static final int DEEPEST = 3;

    private final List<String> roots = new ArrayList<>();
    private final Map<String, byte[]> jars = new TreeMap<>();

    private PluginFiles() {}

    static PluginFiles read(List<Path> paths) throws IOException {
        PluginFiles files = new PluginFiles();
        for (Path given : paths.stream().filter(Files::exists).toList()) {
            Path path = given.toRealPath();
            String root = files.roots.size() + "/" + path.getFileName();
            files.roots.add(root);
            try (Stream<Path> all = Files.walk(path, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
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

    /** Returns the paths that stand for the ones that were read. */
    List<Path> writeTo(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> jar : jars.entrySet()) {
            Path file = folder.resolve(jar.getKey());
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.write(file, jar.getValue());
        }
        return roots.stream().map(folder::resolve).toList();
    }
}
