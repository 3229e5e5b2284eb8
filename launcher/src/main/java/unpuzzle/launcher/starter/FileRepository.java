package unpuzzle.launcher.starter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import unpuzzle.engine.Engine;

/** A Maven repository in a folder, with this distribution's own jars, which are in no public one. */
final class FileRepository {
    private static final List<String> JARS =
            List.of("lib/unpuzzle-engine", "lib/unpuzzle-testkit", "plugins/unpuzzle-algorithms");

    private FileRepository() {}

    /** Returns the jars' version. It holds their checksum, since Maven never looks again at a version that it has. */
    static String write(Path repository) throws IOException {
        Map<String, byte[]> jars = new LinkedHashMap<>();
        StringBuilder checksums = new StringBuilder();
        for (String jar : JARS) {
            Path path = Path.of(System.getProperty("unpuzzle.home", "."), jar + ".jar");
            if (!Files.exists(path)) {
                throw new IOException("the distribution has no " + path);
            }
            byte[] content = Files.readAllBytes(path);
            jars.put(jar.substring(jar.indexOf('/') + 1), content);
            checksums.append(sha1(content));
        }
        ModuleDescriptor engine = Engine.class.getModule().getDescriptor();
        String version = (engine == null ? "0" : engine.rawVersion().orElse("0")) + "-"
                + sha1(checksums.toString().getBytes(UTF_8)).substring(0, 8);
        for (Map.Entry<String, byte[]> jar : jars.entrySet()) {
            Path folder = Files.createDirectories(
                    repository.resolve("unpuzzle").resolve(jar.getKey()).resolve(version));
            String pom = "<project><modelVersion>4.0.0</modelVersion><groupId>unpuzzle</groupId><artifactId>"
                    + jar.getKey() + "</artifactId><version>" + version + "</version></project>\n";
            publish(folder.resolve(jar.getKey() + "-" + version + ".jar"), jar.getValue());
            publish(folder.resolve(jar.getKey() + "-" + version + ".pom"), pom.getBytes(UTF_8));
        }
        return version;
    }

    private static void publish(Path file, byte[] content) throws IOException {
        Files.write(file, content);
        Files.writeString(file.resolveSibling(file.getFileName() + ".sha1"), sha1(content));
    }

    private static String sha1(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(content));
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }
}
