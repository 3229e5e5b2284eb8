package unpuzzle.benchmarks;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A process that has ended well, with its output and its wall time. */
record Finished(String output, double seconds) {
    /** Through files, so that this process takes no core from the one that is timed. */
    static Finished run(ProcessBuilder process, String input, Path scratch) {
        try {
            File in = Files.writeString(scratch.resolve("in"), input).toFile();
            Path out = scratch.resolve("out");
            Path err = scratch.resolve("err");
            process.redirectInput(in).redirectOutput(out.toFile()).redirectError(err.toFile());
            long began = System.nanoTime();
            int code = process.start().waitFor();
            double seconds = (System.nanoTime() - began) / 1e9;
            if (code != 0) {
                throw new IllegalStateException(
                        String.join(" ", process.command()) + " exited with " + code + ": " + Files.readString(err));
            }
            return new Finished(Files.readString(out), seconds);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", cancelled);
        }
    }

    /** A result's improvements repeat the keys that the rows read. */
    Finished withoutImprovements() {
        return new Finished(output.replaceAll("\"improvements\":\\[[^]]*]", ""), seconds);
    }

    /** The sum of the numbers under a key of the launcher's JSON, leaving out those of rounds. */
    double number(String key) {
        return numbersAfter("(?<!\"bound\":\\d{1,9},)\"" + key + "\":").stream()
                .mapToDouble(each -> each)
                .sum();
    }

    /** Each number that follows a match of the pattern. */
    List<Double> numbersAfter(String pattern) {
        List<Double> numbers = Pattern.compile(pattern + "([0-9.]+)")
                .matcher(output)
                .results()
                .map(match -> Double.valueOf(match.group(1)))
                .toList();
        if (numbers.isEmpty()) {
            throw new IllegalStateException("no number follows " + pattern + " in the output");
        }
        return numbers;
    }

    /** One of the numbers that a yardstick printed, from 0. */
    double column(int index) {
        return Double.parseDouble(output.strip().split("\\s+", -1)[index]);
    }
}
