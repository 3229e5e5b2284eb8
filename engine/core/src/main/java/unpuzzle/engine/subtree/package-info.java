/**
 * Runs a {@link unpuzzle.engine.plugin.SearchTree} as tasks. Threads, checkpoints and clusters all use the same tasks.
 *
 * <ol>
 *   <li>{@code Scheduler} decides whether a round is split, and where its tasks run.
 *   <li>{@code Partition} splits the tree, and leaves whole the {@code FinishedSubtrees} of earlier runs.
 *   <li>{@code TaskRunner} searches one subtree, here or on another machine.
 *   <li>{@code RoundResults} combines the results, and has the {@code Checkpoint} store each as a {@code TaskLines}
 *       line.
 * </ol>
 */
@NullMarked
package unpuzzle.engine.subtree;

import org.jspecify.annotations.NullMarked;
