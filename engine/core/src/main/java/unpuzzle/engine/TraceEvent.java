package unpuzzle.engine;

import unpuzzle.engine.plugin.Replay;

/** One thing that a traced search did. */
public final class TraceEvent {
    /** What happened to the position. */
    public enum Kind {
        /** It joined the frontier. */
        PUSH,
        /** It left the frontier, to be looked at. */
        POP,
        /** It is the solution, or a local search moved to it. */
        ACCEPT
    }

    private final Kind kind;
    private final Replay position;
    private final long g;
    private final long h;

    TraceEvent(Kind kind, Replay position, long g, long h) {
        this.kind = kind;
        this.position = position;
        this.g = g;
        this.h = h;
    }

    /** What happened. */
    public Kind kind() {
        return kind;
    }

    /** The position. */
    public Replay position() {
        return position;
    }

    /** The cost so far; the choices made in an exact cover; the iteration of a local search. */
    public long g() {
        return g;
    }

    /** The estimate that the search uses, or 0; the penalty in a local search. */
    public long h() {
        return h;
    }
}
