package unpuzzle.engine;

/** One round of iterative deepening. */
public final class Round {
    private final long bound;
    private final long generated;

    Round(long bound, long generated) {
        this.bound = bound;
        this.generated = generated;
    }

    /** The depth or the cost that the round did not exceed. */
    public long bound() {
        return bound;
    }

    /** The successors made in this round alone. */
    public long generated() {
        return generated;
    }
}
