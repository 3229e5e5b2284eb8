package unpuzzle.engine;

import java.util.Set;
import java.util.function.Function;
import unpuzzle.engine.path.Space;
import unpuzzle.engine.plugin.Algorithm;
import unpuzzle.engine.plugin.Outcome;
import unpuzzle.engine.plugin.Run;

/** An algorithm that does whatever a test tells it to. */
record Scripted(String name, int preference, Class<?> need, Function<Run, Outcome> script) implements Algorithm {
    static Scripted of(Function<Run, Outcome> script) {
        return new Scripted("scripted", 0, Space.class, script);
    }

    @Override
    public String summary() {
        return "For tests";
    }

    @Override
    public Set<Class<?>> needs() {
        return Set.of(need);
    }

    @Override
    public Outcome solve(Run run) {
        return script.apply(run);
    }
}
