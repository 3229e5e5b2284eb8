package unpuzzle.engine.run;

/** Unwinds a search at a limit. An error, so that a plugin's {@code catch (Exception)} lets it pass. */
final class LimitReached extends Error {
    LimitReached(String reason) {
        super(reason, null, false, false);
    }
}
