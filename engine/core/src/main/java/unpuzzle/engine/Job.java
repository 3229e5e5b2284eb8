package unpuzzle.engine;

import unpuzzle.engine.plugin.Algorithm;
import unpuzzle.engine.plugin.Counter;
import unpuzzle.engine.plugin.Explorer;

/** What an algorithm is asked to do. */
enum Job {
    SOLVE(Algorithm.class, "solve", "fits"),
    COUNT(Counter.class, "count solutions", "counts the solutions of"),
    EXPLORE(Explorer.class, "explore", "explores");

    final Class<? extends Algorithm> ability;
    /** For "it does not ...", and for "no algorithm ... this instance". */
    final String verb;

    final String transitiveVerb;

    Job(Class<? extends Algorithm> ability, String verb, String transitiveVerb) {
        this.ability = ability;
        this.verb = verb;
        this.transitiveVerb = transitiveVerb;
    }
}
