package unpuzzle.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
/** A line of the table. */
record Row(String work, String ours, String peer, String result, String target) {
    /** The seconds of one run of each side. */
    record Pair(double ours, double peer) {}

    /** The median of the ratios of runs made back to back, since a machine's speed drifts by more than the two differ. */
    static Row ofRatio(String work, String peerName, String target, int runs, Supplier<Pair> measure) {
        List<Pair> pairs = Stream.generate(measure).limit(runs).toList();
        double[] ratios = pairs.stream().mapToDouble(pair -> pair.ours() / pair.peer()).sorted().toArray();
        return new Row(work, format("%.2f s", median(pairs, Pair::ours)), format("%s %.2f s", peerName, median(pairs, Pair::peer)),
                format("%.2f x (%.2f to %.2f)", ratios[runs / 2], ratios[0], ratios[runs - 1]), target);
    }

    static <T> double median(List<T> runs, ToDoubleFunction<T> value) {
        return runs.stream().mapToDouble(value).sorted().toArray()[runs.size() / 2];
    }

    static void requireSameAnswer(double ours, double peer) {
        if (ours != peer) {
            throw new IllegalStateException("the answers differ: " + ours + " and " + peer);
        }
    }

    @SuppressWarnings("AnnotateFormatMethod")
    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    @Override
    public String toString() {
        return "| " + String.join(" | ", work, ours, peer, result, target) + " |";
    }
}
