package unpuzzle.engine.run;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Tally;

/** The engine's side of a {@link Tally}. */
public final class RunningTally implements Tally {
    private final Budget budget;
    private final long maximum;
    private final boolean listing;
    private final Consumer<int[]> referee;
    private final Consumer<List<String>> pathReferee;
    private BigInteger bulk = BigInteger.ZERO;
    private long singles;
    private boolean reachedMaximum;

    /** The referee gets every solution if they are to be listed, and otherwise the first. */
    public RunningTally(
            Budget budget, long maximum, boolean listing, Consumer<int[]> referee, Consumer<List<String>> pathReferee) {
        this.pathReferee = pathReferee;
        this.budget = budget;
        this.maximum = maximum;
        this.listing = listing;
        this.referee = referee;
    }

    @Override
    public boolean wantsEach() {
        return listing || maximum < Long.MAX_VALUE;
    }

    @Override
    public synchronized void found(Supplier<int[]> state) {
        if (singles < maximum) {
            if (listing || singles == 0) {
                referee.accept(state.get());
            }
            singles++;
        }
        if (singles == maximum) {
            stop();
        }
    }

    @Override
    public synchronized void add(long solutions) {
        if (wantsEach()) {
            throw new IllegalStateException("solutions were counted in bulk although each is wanted");
        }
        bulk = bulk.add(BigInteger.valueOf(solutions));
    }

    @Override
    public synchronized void foundPaths(BigInteger count, Iterator<List<String>> paths) {
        bulk = maximum < Long.MAX_VALUE ? count.min(BigInteger.valueOf(maximum)) : count;
        for (long given = 0; given < (listing ? maximum : 1) && paths.hasNext(); given++) {
            budget.check();
            pathReferee.accept(paths.next());
        }
        if (!bulk.equals(count)) {
            stop();
        }
    }

    private void stop() {
        reachedMaximum = true;
        throw budget.giveUp("the maximum of " + maximum + " was reached");
    }

    public synchronized BigInteger total() {
        return bulk.add(BigInteger.valueOf(singles));
    }

    public synchronized boolean reachedMaximum() {
        return reachedMaximum;
    }
}
