package unpuzzle.algorithms.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import unpuzzle.engine.path.Packed;
import unpuzzle.engine.plugin.Run;

/** Names the steps along a path of keys. */
final class Steps {
    private Steps() {}

    /**
     * Walks a new view from the true start, taking the cheapest move to each next key. Nodes store no moves: that saves
     * memory, and a state that was unpacked may have lost the user's labels.
     */
    static List<String> through(List<long[]> keys, Run run) {
        Packed space = run.view(Packed.class);
        List<String> steps = new ArrayList<>();
        int[] moves = new int[0];
        long[] after = new long[space.words()];
        for (int next = 1; next < keys.size(); next++) {
            if (space.maxMoves() > moves.length) {
                moves = new int[space.maxMoves()];
            }
            int count = space.moves(moves);
            int best = -1;
            for (int i = 0; i < count; i++) {
                System.arraycopy(keys.get(next - 1), 0, after, 0, after.length);
                space.packAfter(moves[i], after);
                if (Arrays.equals(after, keys.get(next))
                        && (best < 0 || space.cost(moves[i]) < space.cost(moves[best]))) {
                    best = i;
                }
            }
            if (best < 0) {
                throw new IllegalStateException(
                        "the puzzle has no move for step " + next + " of a path that it offered");
            }
            steps.add(space.step(moves[best]));
            space.apply(moves[best]);
        }
        return steps;
    }
}
