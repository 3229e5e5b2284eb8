package unpuzzle.engine.plugin;

import java.util.Set;

/** A way to solve problems that offer certain views. Provide it as a service. */
public interface Algorithm extends Plugin {
    /** The classes of view that a problem must offer. */
    Set<Class<?>> needs();

    /** Searches, telling the run's {@link Budget} of its work as it goes. */
    Outcome solve(Run run);

    /**
     * How much {@code auto} should prefer this algorithm for a problem with no plan of its own. The highest is tried
     * first, and the next if it gives up. At 0 it is chosen only when nothing else fits.
     */
    default int preference() {
        return 0;
    }
}
