package unpuzzle.launcher.console;

import unpuzzle.engine.LimitException;
import unpuzzle.engine.PluginException;
import unpuzzle.engine.text.InputException;

/** Something thrown, as the user hears of it. */
public record Failure(String message, int code) {
    public static Failure of(Throwable thrown) {
        if (thrown instanceof InputException bad) {
            return new Failure(bad.getMessage(), ExitCode.BAD_INPUT);
        }
        if (thrown instanceof OutOfMemoryError) {
            return new Failure("the Java heap ran out of memory; -Xmx in JAVA_OPTS raises its size", ExitCode.GAVE_UP);
        }
        if (thrown instanceof LimitException) {
            return new Failure(String.valueOf(thrown.getMessage()), ExitCode.GAVE_UP);
        }
        if (thrown instanceof PluginException) {
            return new Failure(String.valueOf(thrown.getMessage()), ExitCode.FAULT);
        }
        StackTraceElement[] trace = thrown.getStackTrace();
        return new Failure("a fault" + (trace.length > 0 ? " in " + trace[0] : "") + ": " + thrown, ExitCode.FAULT);
    }
}
