package unpuzzle.algorithms.tree;

import unpuzzle.algorithms.Weight;
import unpuzzle.engine.path.Pruned;

/** A space with its estimates scaled, which keeps the multiplication out of unweighted searches. */
final class WeightedSpace extends ForwardingSpace {
    private final Pruned space;
    private final double weight;

    WeightedSpace(Pruned space, double weight) {
        super(space);
        this.space = space;
        this.weight = weight;
    }

    @Override
    public int estimate() {
        return Weight.scale(weight, space.estimate());
    }

    @Override
    public int estimateAfter(int move) {
        return Weight.scale(weight, space.estimateAfter(move));
    }

    @Override
    public boolean isAdmissible() {
        return Weight.keepsOptimal(weight, space);
    }

    @Override
    public int rootContext() {
        return space.rootContext();
    }

    @Override
    public int[] branches(int context) {
        return space.branches(context);
    }

    @Override
    public int follow(int context, int move) {
        return space.follow(context, move);
    }
}
