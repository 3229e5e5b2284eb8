package unpuzzle.engine;

/** Work that has no partial result, such as generating an instance, reached a limit. */
public final class LimitException extends RuntimeException {
    LimitException(String reason) {
        super(reason);
    }
}
