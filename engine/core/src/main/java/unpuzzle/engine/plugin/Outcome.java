package unpuzzle.engine.plugin;

import static java.util.Objects.requireNonNull;

import java.util.List;
import unpuzzle.engine.Status;

/** What an algorithm claims. A solution is replayed before anyone sees it. */
public final class Outcome {
    private final Status status;
    private final List<String> steps;
    private final boolean optimal;
    private final String reason;

    private Outcome(Status status, List<String> steps, boolean optimal, String reason) {
        this.status = status;
        this.steps = List.copyOf(steps);
        this.optimal = optimal;
        this.reason = requireNonNull(reason);
    }

    /** These steps lead from the start to a goal. Pass {@code optimal} only when it is proved that none cost less. */
    public static Outcome solved(List<String> steps, boolean optimal) {
        return new Outcome(Status.SOLVED, steps, optimal, "");
    }

    /** It is proved that there is no solution. */
    public static Outcome unsolvable(String reason) {
        return new Outcome(Status.UNSOLVABLE, List.of(), false, reason);
    }

    /** No solution was found, though there may be one. */
    public static Outcome gaveUp(String reason) {
        return new Outcome(Status.GAVE_UP, List.of(), false, reason);
    }

    /** Which of the three claims this is. */
    public Status status() {
        return status;
    }

    /** The solution's steps; empty unless solved. */
    public List<String> steps() {
        return steps;
    }

    /** Whether the solution is claimed to be optimal. */
    public boolean isOptimal() {
        return optimal;
    }

    /** Why there is no solution to show; empty if solved. */
    public String reason() {
        return reason;
    }
}
