package unpuzzle.engine.run;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What one instance may take. */
public record Limits(@Nullable Duration time, long nodes) {}
