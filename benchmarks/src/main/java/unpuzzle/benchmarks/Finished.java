package unpuzzle.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.io.OutputStream;
import java.util.regex.Pattern;
import java.io.UncheckedIOException;
import static java.nio.charset.StandardCharsets.UTF_8;
/** A process that has ended well, with its output and its wall time. */
record Finished(String output, double seconds) {
    static Finished run(List<String> command, String input) {
        try {
            long began = System.nanoTime();
            Process process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
            try (OutputStream stdin = process.getOutputStream()) {
                stdin.write(input.getBytes(UTF_8));
            }
            byte[] output = process.getInputStream().readAllBytes();
            int code = process.onExit().join().exitValue();
            double seconds = (System.nanoTime() - began) / 1e9;
            if (code != 0) {
                throw new IllegalStateException(String.join(" ", command) + " exited with " + code);
            }
            return new Finished(new String(output, UTF_8), seconds);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The first number under a key in the launcher's JSON. */
    double number(String key) {
        Matcher value = Pattern.compile("\"" + key + "\":([0-9.]+)").matcher(output);
        if (!value.find()) {
            throw new IllegalStateException("the launcher printed no " + key);
        }
        return Double.parseDouble(value.group(1));
    }

    /** One of the numbers that a yardstick printed, from 0. */
    double column(int index) {
        return Double.parseDouble(output.strip().split("\\s+", -1)[index]);
    }
}
