package unpuzzle.engine.run;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Run;
import unpuzzle.engine.plugin.Views;

/** The engine's side of a {@link Run}. */
public final class ActiveRun implements Run {
    private final Views views;
    private final Options options;
    private final Meter meter;
    private final RandomGenerator random;

    public ActiveRun(Views views, Options options, Meter meter, long seed) {
        this.views = views;
        this.options = options;
        this.meter = meter;
        this.random = new SplittableRandom(seed);
    }

    @Override
    public Options options() {
        return options;
    }

    @Override
    public boolean offers(Class<?> type) {
        return views.offers(type);
    }

    @Override
    public <V> V view(Class<V> type) {
        return views.open(type, meter);
    }

    @Override
    public RandomGenerator random() {
        return random;
    }

    @Override
    public Budget budget() {
        return meter;
    }

    @Override
    public void beginRound(long bound) {
        meter.beginRound(bound);
    }
}
