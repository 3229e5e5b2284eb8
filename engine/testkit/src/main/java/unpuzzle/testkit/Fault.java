package unpuzzle.testkit;

import java.util.function.Supplier;

/** A broken promise, in words for the plugin's author. */
final class Fault extends RuntimeException {
    Fault(String message) {
        super(message);
    }

    static void unless(boolean holds, Supplier<String> message) {
        if (!holds) {
            throw new Fault(message.get());
        }
    }
}
