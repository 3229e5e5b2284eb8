package unpuzzle.launcher.console;

import java.io.IOException;

/** Standard output could not be written. */
public final class OutputException extends RuntimeException {
    private final boolean closedPipe;

    OutputException(IOException cause, boolean closedPipe) {
        super("cannot write the output: " + cause.getMessage(), cause);
        this.closedPipe = closedPipe;
    }

    /** Whether the reader has just had enough, as {@code head} does. That is no error. */
    public boolean isClosedPipe() {
        return closedPipe;
    }
}
