package unpuzzle.launcher.experiment;

/**
 * What the report needs of one line of runs.jsonl. A figure that a run does not have is not a number.
 *
 * @param number the run's, in its {@link Plan}
 */
public record Row(
        int number,
        int instance,
        Ending ending,
        boolean optimal,
        String reason,
        double cost,
        double generated,
        double expanded,
        double iterations,
        double seconds) {
    /** A line's {@code status}. */
    public enum Ending {
        SOLVED,
        UNSOLVABLE,
        GAVE_UP,
        ERROR
    }

    public boolean isSolved() {
        return ending == Ending.SOLVED;
    }
}
