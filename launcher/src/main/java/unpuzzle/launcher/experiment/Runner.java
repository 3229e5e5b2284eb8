package unpuzzle.launcher.experiment;

import java.io.IOException;
import java.util.function.Consumer;

/** Does an experiment's runs, somewhere. */
public interface Runner {
    /**
     * Gives {@code rows} each run's line as it ends, from any thread, and returns when all have.
     *
     * @throws IOException if the place where they are done has failed
     */
    void run(Plan plan, int[] numbers, Consumer<String> rows) throws IOException, InterruptedException;
}
