package unpuzzle.launcher.report;

import java.util.Arrays;
import java.util.List;
import unpuzzle.launcher.experiment.Row;

/**
 * The values of one measure over the runs that were solved. No other run counts, since a limit cut its figures short.
 */
final class Spread {
    private final double[] sorted;

    Spread(List<Row> rows, Measure measure) {
        sorted = rows.stream()
                .filter(Row::isSolved)
                .mapToDouble(measure.figure)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
    }

    int size() {
        return sorted.length;
    }

    boolean isEmpty() {
        return sorted.length == 0;
    }

    double at(int index) {
        return sorted[index];
    }

    /** Interpolated between the two nearest values, as spreadsheets, R and NumPy do. */
    double quantile(double share) {
        double place = share * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[Math.min(below + 1, sorted.length - 1)] - sorted[below]);
    }

    double median() {
        return quantile(0.5);
    }

    double mean() {
        return Arrays.stream(sorted).average().orElseThrow();
    }
}
