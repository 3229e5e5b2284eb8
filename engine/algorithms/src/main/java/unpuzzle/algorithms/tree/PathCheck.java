package unpuzzle.algorithms.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.path.Space;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Run;

/**
 * Pruning for a space that has none: no move may return to a state on the current path. A set of all visited states
 * would be wrong here, since a state first met at the depth limit must be searched again when a shorter way reaches it.
 *
 * <p>The context is the depth.
 */
final class PathCheck extends ForwardingSpace {
    private final Space space;
    private final @Nullable Packed packed;
    private final Budget budget;
    private final List<long[]> path = new ArrayList<>();

    /** An array for each depth and length, since the search holds on to one while it goes deeper. */
    private final List<int[][]> branchArrays = new ArrayList<>();

    private final long[] after;
    private int[] moves = new int[0];

    private PathCheck(Space space, @Nullable Packed packed, Budget budget) {
        super(space);
        this.space = space;
        this.packed = packed;
        this.budget = budget;
        this.after = new long[packed == null ? 0 : packed.words()];
    }

    /** The problem's own pruning if it has one; else a path check, where states have keys to compare. */
    static Pruned open(Run run) {
        if (run.offers(Pruned.class)) {
            return run.view(Pruned.class);
        }
        Packed packed = run.offers(Packed.class) ? run.view(Packed.class) : null;
        return new PathCheck(packed != null ? packed : run.view(Space.class), packed, run.budget());
    }

    @Override
    public int rootContext() {
        return 0;
    }

    @Override
    public int follow(int depth, int move) {
        return depth + 1;
    }

    @Override
    public int[] branches(int depth) {
        if (depth == path.size()) {
            budget.reserve((long) Long.BYTES * after.length);
            path.add(new long[after.length]);
            branchArrays.add(new int[0][]);
        }
        if (space.maxMoves() > moves.length) {
            moves = new int[space.maxMoves()];
        }
        int count = space.moves(moves);
        if (packed != null) {
            count = dropReturns(packed, depth, count);
        }
        int[] branches = branchArray(depth, count);
        System.arraycopy(moves, 0, branches, 0, count);
        return branches;
    }

    private int dropReturns(Packed keyed, int depth, int count) {
        long[] key = path.get(depth);
        keyed.pack(key);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            System.arraycopy(key, 0, after, 0, key.length);
            keyed.packAfter(moves[i], after);
            int earlier = depth;
            while (earlier >= 0 && !Arrays.equals(after, path.get(earlier))) {
                earlier--;
            }
            if (earlier < 0) {
                moves[kept++] = moves[i];
            }
        }
        return kept;
    }

    private int[] branchArray(int depth, int length) {
        int[][] byLength = branchArrays.get(depth);
        if (length >= byLength.length) {
            byLength = Arrays.copyOf(byLength, length + 1);
            branchArrays.set(depth, byLength);
        }
        if (byLength[length] == null) {
            budget.reserve((long) Integer.BYTES * length);
            byLength[length] = new int[length];
        }
        return byLength[length];
    }
}
