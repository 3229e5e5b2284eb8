package unpuzzle.engine.subtree;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The finished subtrees of one round, as a trie of their paths. It tells a resumed round what to skip, and the next
 * round where the work lies.
 */
final class FinishedSubtrees {
    private Map<String, FinishedSubtrees> children = Map.of();
    private @Nullable TaskResult result;
    private long generated;

    /** Records a subtree's result. If it has one already, the first is kept. */
    void add(List<String> path, TaskResult finished) {
        FinishedSubtrees node = this;
        for (String branch : path) {
            if (node.children.isEmpty()) {
                node.children = new HashMap<>(4);
            }
            node = node.children.computeIfAbsent(branch, unused -> new FinishedSubtrees());
            node.generated += finished.generated();
        }
        if (node.result == null) {
            node.result = finished;
        }
    }

    @Nullable
    FinishedSubtrees child(String branch) {
        return children.get(branch);
    }

    boolean hasChildren() {
        return !children.isEmpty();
    }

    /** Saves memory once this subtree as a whole has a result. */
    void forgetChildren() {
        children = Map.of();
    }

    /** The result of this subtree as a whole, or null if at most parts of it are finished. */
    @Nullable
    TaskResult result() {
        return result;
    }

    /** The nodes of the finished subtrees at and below this one, which must not be the root. */
    long generated() {
        return generated;
    }
}
