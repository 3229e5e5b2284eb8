package unpuzzle.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import unpuzzle.launcher.console.Console;

/** A finished run of the launcher inside the test's own JVM. */
record Launch(int code, String out, String err) {
    /** The arguments are the words of {@code command}, then each of {@code more} whole. */
    static Launch of(String command, String... more) {
        return fed("", command, more);
    }

    static Launch fed(String stdin, String command, String... more) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(new ByteArrayInputStream(stdin.getBytes(UTF_8)), out, err, false, false);
        int code = new Launcher(console, List.of()).run(arguments(command, more));
        return new Launch(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    static List<String> arguments(String command, String... more) {
        return Stream.concat(Arrays.stream(command.split(" ")), Arrays.stream(more))
                .toList();
    }
}
