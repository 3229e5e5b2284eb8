package unpuzzle.engine.subtree;

import org.jspecify.annotations.Nullable;

/** The checkpoint's disk or the cluster has failed. No plugin is to blame, and the caller gets an I/O error. */
public final class TaskFailure extends RuntimeException {
    TaskFailure(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
