package unpuzzle.engine.plugin;

import unpuzzle.engine.option.Options;

/**
 * An algorithm whose search is a tree of independent subtrees. It hands the tree to {@link Run#searchTree} or
 * {@link Run#countTree}. The engine then runs the subtrees as tasks on threads or on a {@link Cluster}, and records the
 * finished ones in a checkpoint.
 */
public interface Splittable extends Algorithm {
    /** What a tree is searched for. */
    enum Use {
        SOLVE,
        COUNT
    }

    /** Whether it searches its tree for this use, with these options. If not, a checkpoint or a cluster is refused. */
    default boolean splits(Use use, Options options) {
        return true;
    }

    /** Opens a new tree. The engine calls this for each further thread, on this machine or on another. */
    SearchTree tree(Use use, Run run);
}
