package unpuzzle.launcher.batch;

import org.jspecify.annotations.Nullable;

/** Where a batch gets its instances. For one thread at a time. */
public interface Feed {
    /** The next instance, sound or not; null at the end. */
    @Nullable
    Instance next();

    /** Whether another is at hand without waiting. */
    boolean isReady();
}
