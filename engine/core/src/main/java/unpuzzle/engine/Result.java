package unpuzzle.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.placement.Filling;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.run.Meter;

/** What came of solving one problem. A solution here has passed its replay. */
public final class Result {
    private final Pairing pairing;
    private final Outcome outcome;
    private final Replay end;
    private final long cost;
    private final Meter meter;
    private final long seed;
    private final List<String> abandoned;

    private final @Nullable Wandering wandering;

    Result(
            Pairing pairing,
            Outcome outcome,
            Replay end,
            long cost,
            Meter meter,
            long seed,
            List<String> abandoned,
            @Nullable Wandering wandering) {
        this.wandering = wandering;
        this.pairing = pairing;
        this.outcome = outcome;
        this.end = end;
        this.cost = cost;
        this.meter = meter;
        this.seed = seed;
        this.abandoned = List.copyOf(abandoned);
    }

    /** The problem that was solved. */
    public Problem problem() {
        return pairing.problem();
    }

    /** The name of the algorithm that gave this result; for {@code auto}, the one it picked. */
    public String algorithm() {
        return pairing.algorithm().name();
    }

    /** Solved, proved unsolvable, or gave up. */
    public Status status() {
        return outcome.status();
    }

    /** Why there is no solution to show; empty if solved. */
    public String reason() {
        return outcome.reason();
    }

    /** Whether it is proved that no solution costs less. */
    public boolean isOptimal() {
        return outcome.isOptimal();
    }

    /** The solution's steps; empty unless solved. */
    public List<String> steps() {
        return outcome.steps();
    }

    /** The cost of the steps, as the referee counted it. */
    public long cost() {
        return cost;
    }

    /** Whether the answer is a finished board, in {@link #end}, rather than steps. */
    public boolean isFilling() {
        return end instanceof Filling;
    }

    /** The last position on one line: a solution, the best state of a local search that gave up, or else the start. */
    public String end() {
        return end.text();
    }

    /** The same position, to show. Play no step on it. */
    public Replay endPosition() {
        return end;
    }

    /** What a local search did; empty for other algorithms. */
    public Optional<Wandering> wandering() {
        return Optional.ofNullable(wandering);
    }

    /** The states whose moves were listed. */
    public long expanded() {
        return meter.expanded();
    }

    /** The successors that were made. */
    public long generated() {
        return meter.generated();
    }

    /** The states that were put into memory; 0 for a search that keeps only its path. */
    public long stored() {
        return meter.stored();
    }

    /** The rounds of an algorithm that deepens iteratively; otherwise empty. */
    public List<Round> rounds() {
        List<Round> rounds = new ArrayList<>();
        meter.forEachRound((bound, generated) -> rounds.add(new Round(bound, generated)));
        return rounds;
    }

    /** The time of the search, without reading and replay. */
    public double seconds() {
        return meter.seconds();
    }

    /** The most memory that the search held at once. */
    public long peakBytes() {
        return meter.peakBytes();
    }

    /** The seed that repeats this search. */
    public long seed() {
        return seed;
    }

    /**
     * The puzzle's and the algorithm's options as they took effect. A name that both have gets a prefix, as its flag
     * does.
     */
    public Map<String, String> options() {
        return pairing.settings();
    }

    /** What {@code auto} tried first and why each gave up. Their nodes and time are part of this result's. */
    public List<String> abandoned() {
        return abandoned;
    }
}
