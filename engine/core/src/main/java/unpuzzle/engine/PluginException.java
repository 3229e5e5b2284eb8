package unpuzzle.engine;

import org.jspecify.annotations.Nullable;
import unpuzzle.engine.discovery.Failures;

/** A fault in a plugin: it threw, or its answer failed the replay. The message names the plugin and its jar. */
public final class PluginException extends RuntimeException {
    PluginException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Says what was thrown and the first place outside the JDK that it passed, on one line. */
    static PluginException thrownBy(String culprit, Throwable thrown) {
        String place = "";
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String module = frame.getModuleName();
            if (module == null || !(module.startsWith("java.") || module.startsWith("jdk."))) {
                place = " in " + frame.getClassName() + "." + frame.getMethodName() + ", line " + frame.getLineNumber();
                break;
            }
        }
        return new PluginException(culprit + " failed: " + Failures.describe(thrown) + place, thrown);
    }
}
