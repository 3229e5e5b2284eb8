package unpuzzle.engine.plugin;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A step of a problem's {@link Problem#plan plan} for {@code auto}. The next is tried when one gives up. Immutable. */
public final class Attempt {
    private final String algorithm;
    private final Map<String, String> options;
    private final long nodeLimit;
    private final @Nullable Problem problem;

    private Attempt(String algorithm, Map<String, String> options, long nodeLimit, @Nullable Problem problem) {
        this.algorithm = algorithm;
        this.options = options;
        this.nodeLimit = nodeLimit;
        this.problem = problem;
    }

    /** The algorithm of this name, with its default options and no limit of its own. */
    public static Attempt of(String algorithm) {
        return new Attempt(algorithm, Map.of(), Long.MAX_VALUE, null);
    }

    /** This attempt with one of the algorithm's options set. */
    public Attempt with(String option, String value) {
        Map<String, String> more = new HashMap<>(options);
        more.put(option, value);
        return new Attempt(algorithm, Map.copyOf(more), nodeLimit, problem);
    }

    /** This attempt, ended after so many generated nodes. Nodes, not seconds, so that a run repeats on any machine. */
    public Attempt within(long nodes) {
        return new Attempt(algorithm, options, nodes, problem);
    }

    /** This attempt on the same instance with other settings, such as a stronger heuristic. */
    public Attempt on(Problem variant) {
        return new Attempt(algorithm, options, nodeLimit, variant);
    }

    /** The algorithm's name. */
    public String algorithm() {
        return algorithm;
    }

    /** The algorithm's options, by name. */
    public Map<String, String> options() {
        return options;
    }

    /** The most nodes that it may generate. */
    public long nodeLimit() {
        return nodeLimit;
    }

    /** The variant given to {@link #on}, if any. */
    public Optional<Problem> problem() {
        return Optional.ofNullable(problem);
    }
}
