package unpuzzle.engine.subtree;

import org.jspecify.annotations.Nullable;
import unpuzzle.engine.plugin.Cluster;

/**
 * The checkpoint and the cluster of a long search.
 *
 * @param lines how tasks and results are written for the cluster
 */
public record LongSearchSetup(
        @Nullable Checkpoint checkpoint, @Nullable Cluster cluster, TaskLines lines) {}
