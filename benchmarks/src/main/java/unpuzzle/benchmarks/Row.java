package unpuzzle.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * A line of the table: the median of the ratios of runs made back to back, since a machine's speed drifts by more than
 * the two sides differ.
 */
record Row(String work, String peerName, String target) {
    /** One run of each side: seconds, or a rate. */
    record Pair(double ours, double peer) {}

    /** Prints our time over the peer's. */
    void times(int runs, Supplier<Pair> measure) {
        print(
                runs,
                measure,
                "the time",
                seconds -> seconds < 0.1 ? format("%.1f ms", seconds * 1000) : format("%.2f s", seconds));
    }

    /** Prints our rate over the peer's. */
    void rates(int runs, Supplier<Pair> measure) {
        print(
                runs,
                measure,
                "the rate",
                rate -> rate >= 1e6
                        ? format("%.2fM/s", rate / 1e6)
                        : rate >= 1e3 ? format("%.1fk/s", rate / 1e3) : format("%.0f/s", rate));
    }

    private void print(int runs, Supplier<Pair> measure, String what, DoubleFunction<String> unit) {
        List<Pair> pairs = Stream.generate(measure).limit(runs).toList();
        double[] ratios = pairs.stream()
                .mapToDouble(pair -> pair.ours() / pair.peer())
                .sorted()
                .toArray();
        print(
                unit.apply(median(pairs, Pair::ours)),
                peerName + " " + unit.apply(median(pairs, Pair::peer)),
                ratio(ratios[runs / 2]) + " x " + what
                        + (runs == 1 ? "" : " (" + ratio(ratios[0]) + " to " + ratio(ratios[runs - 1]) + ")"));
    }

    void print(String ours, String peer, String result) {
        System.out.println("| " + String.join(" | ", work, ours, peer, result, target) + " |");
    }

    private static String ratio(double ratio) {
        return ratio < 10 ? format("%.2f", ratio) : format("%.0f", ratio);
    }

    private static double median(List<Pair> pairs, ToDoubleFunction<Pair> side) {
        return pairs.stream().mapToDouble(side).sorted().toArray()[pairs.size() / 2];
    }

    static void requireSameAnswer(Object ours, Object peer) {
        if (!ours.equals(peer)) {
            throw new IllegalStateException(format("the answers differ: %.200s and %.200s", ours, peer));
        }
    }

    @SuppressWarnings("AnnotateFormatMethod")
    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
