package unpuzzle.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** The time to a first answer, beside the least that a modular Java program takes. */
final class StartRow {
    private StartRow() {}

    static void measure(Setup setup) {
        String jar = helloWorld(setup.folder("hello"));
        new Row("`launcher --puzzle cube --algo ids --depth 20`; whole", "a modular hello-world", "at most 3.5")
                .times(
                        4 * setup.runs() + 1,
                        () -> new Row.Pair(
                                setup.launch("--puzzle cube --algo ids --depth 20", "")
                                        .seconds(),
                                setup.run("", Setup.JAVA, "--module-path", jar, "--module", "hello/hello.Hello")
                                        .seconds()));
    }

    private static String helloWorld(Path folder) {
        try {
            Path module = Files.writeString(folder.resolve("module-info.java"), "module hello {}");
            Path source = Files.writeString(folder.resolve("Hello.java"), """
                    package hello;
                    public class Hello { public static void main(String[] arguments) { System.out.println("Hello"); } }""");
            String classes = folder.resolve("classes").toString();
            String jar = folder.resolve("hello.jar").toString();
            tool("javac", "-d", classes, module.toString(), source.toString());
            tool("jar", "--create", "--file", jar, "-C", classes, ".");
            return jar;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void tool(String name, String... arguments) {
        if (ToolProvider.findFirst(name).orElseThrow().run(System.err, System.err, arguments) != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }
}
