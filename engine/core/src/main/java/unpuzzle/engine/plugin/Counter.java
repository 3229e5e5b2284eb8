package unpuzzle.engine.plugin;

/** An algorithm that can also count solutions, and list them. */
public interface Counter extends Algorithm {
    /** Tells the tally of every solution, each once. Returning claims that there are no more. */
    void count(Run run, Tally tally);
}
