package unpuzzle.launcher.console;

import java.io.IOException;

/** Standard output or a file could not be written, or a cluster has failed. */
public final class OutputException extends RuntimeException {
    private final boolean closedPipe;

    /** For an output file, such as a trace. */
    public OutputException(Object file, IOException cause) {
        super("cannot write " + file + ": " + Failure.cause(cause), cause);
        this.closedPipe = false;
    }

    /** For a failure whose own message says what went wrong and where. */
    public OutputException(Exception cause) {
        super(cause.getMessage(), cause);
        this.closedPipe = false;
    }

    OutputException(IOException cause, boolean closedPipe) {
        super("cannot write the output: " + cause.getMessage(), cause);
        this.closedPipe = closedPipe;
    }

    /** Whether the reader closed the pipe early, as {@code head} does. That is not reported as an error. */
    public boolean isClosedPipe() {
        return closedPipe;
    }
}
