package unpuzzle.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import unpuzzle.launcher.console.Console;

/** A finished run of the launcher: inside the test's own JVM, or as a process. */
record Launch(int code, String out, String err) {
    /** The compiler runs for a second or two, which is too short for the optimising JIT compiler to pay. */
    private static final String QUICK_JAVAC =
            "javac() { command javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC \"$@\"; }; ";

    /** The arguments are the words of {@code command}, then each of {@code more} whole. */
    static Launch of(String command, String... more) {
        return fed("", command, more);
    }

    static Launch fed(String stdin, String command, String... more) {
        return run(System::nanoTime, stdin, command, more);
    }

    static Launch withClock(LongSupplier nanoTime, String command) {
        return run(nanoTime, "", command);
    }

    private static Launch run(LongSupplier nanoTime, String stdin, String command, String... more) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console =
                new Console(new ByteArrayInputStream(stdin.getBytes(UTF_8)), out, err, false, false, nanoTime);
        int code = new Launcher(console, List.of()).run(arguments(command, more));
        return new Launch(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Waits for a process whose stderr goes to that file. */
    static Launch of(Process process, Path err) throws IOException, InterruptedException {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Launch(process.waitFor(), out, Files.readString(err));
    }

    /** A shell script that stops at its first failure, with a distribution and this JDK on the PATH. */
    static ProcessBuilder script(Path distribution, Path where, String script) {
        ProcessBuilder builder = new ProcessBuilder("sh", "-ec", QUICK_JAVAC + script).directory(where.toFile());
        String java = System.getProperty("java.home");
        builder.environment().put("JAVA_HOME", java);
        builder.environment().put("PATH", distribution + "/bin:" + java + "/bin:" + System.getenv("PATH"));
        builder.environment().put("HERE", distribution.toString());
        return builder;
    }

    static Launch of(ProcessBuilder builder, Path err) throws IOException, InterruptedException {
        return of(builder.redirectError(err.toFile()).start(), err);
    }

    static JsonNode json(String text) {
        try {
            return new ObjectMapper().readTree(text);
        } catch (JsonProcessingException malformed) {
            throw new AssertionError(text, malformed);
        }
    }

    static List<String> arguments(String command, String... more) {
        return Stream.concat(Arrays.stream(command.split(" ")), Arrays.stream(more))
                .toList();
    }
}
