import org.jspecify.annotations.NullMarked;

/** Checks plugins against their contracts. {@code launcher check} runs the same checks. It needs no test framework. */
@NullMarked
module unpuzzle.testkit {
    requires static org.jspecify;
    requires transitive unpuzzle.engine;

    exports unpuzzle.testkit;
}
