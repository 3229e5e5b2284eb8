package unpuzzle.algorithms;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;

/**
 * Runs a recursive search where it has room. Recursion is how the textbook writes these searches, and it measures a
 * third faster than a stack in an array; but an ordinary thread overflows at a few thousand calls.
 */
public final class DeepStack {
    /** The deepest that a search may go. */
    public static final int MOST_CALLS = 1_000_000;

    private static final int SAFE_ANYWHERE = 500;

    /** Generous, since only the part of a stack that is used takes memory. */
    private static final long BYTES_A_CALL = 512;

    private DeepStack() {}

    /**
     * Runs a search that is at most so many calls deep: here if that is shallow, else on a thread with a stack to
     * match.
     */
    public static boolean run(long calls, BooleanSupplier search) {
        if (calls <= SAFE_ANYWHERE) {
            return search.getAsBoolean();
        }
        FutureTask<Boolean> task = new FutureTask<>(search::getAsBoolean);
        Thread thread = new Thread(null, task, "deep search", (1 << 20) + Math.min(calls, MOST_CALLS) * BYTES_A_CALL);
        thread.setDaemon(true);
        thread.start();
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return task.get();
                } catch (InterruptedException cancelled) {
                    // The search notices at its next check, and unwinds as at any limit.
                    interrupted = true;
                    thread.interrupt();
                }
            }
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw failed.getCause() instanceof RuntimeException unchecked
                    ? unchecked
                    : new IllegalStateException(failed.getCause());
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
