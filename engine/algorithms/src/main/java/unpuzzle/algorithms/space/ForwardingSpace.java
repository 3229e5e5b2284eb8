package unpuzzle.algorithms.space;

import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.path.Space;

/** The base of a decorator: it forwards every method of {@link Space} to another space. */
public abstract class ForwardingSpace implements Pruned {
    private final Space space;

    protected ForwardingSpace(Space space) {
        this.space = space;
    }

    @Override
    public int maxMoves() {
        return space.maxMoves();
    }

    @Override
    public int moves(int[] out) {
        return space.moves(out);
    }

    @Override
    public int apply(int move) {
        return space.apply(move);
    }

    @Override
    public void undo(int move, int token) {
        space.undo(move, token);
    }

    @Override
    public boolean isGoal() {
        return space.isGoal();
    }

    @Override
    public boolean isDeadEnd() {
        return space.isDeadEnd();
    }

    @Override
    public String step(int move) {
        return space.step(move);
    }

    @Override
    public boolean hasUnitCosts() {
        return space.hasUnitCosts();
    }

    @Override
    public int cost(int move) {
        return space.cost(move);
    }

    @Override
    public int estimate() {
        return space.estimate();
    }

    @Override
    public int estimateAfter(int move) {
        return space.estimateAfter(move);
    }

    @Override
    public boolean isAdmissible() {
        return space.isAdmissible();
    }
}
