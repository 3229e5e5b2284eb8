package unpuzzle.slider.search;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.path.Pruned;
import unpuzzle.engine.path.Ranked;
import unpuzzle.engine.path.Tiled;
import unpuzzle.engine.path.Tiles;
import unpuzzle.slider.model.Board;
import unpuzzle.slider.model.Direction;
import unpuzzle.slider.model.Notation;

/**
 * The search space of boards up to the 15-puzzle. The whole board is one long, which is also the state's key.
 *
 * <pre>
 * board:  bits 63..60       ...   bits 7..4        bits 3..0
 *         tile in cell 15         tile in cell 1   tile in cell 0
 *
 * move:   bits 7..4          bits 3..0
 *         the blank's cell   the cell that the blank goes to
 * </pre>
 *
 * <p>Move pruning forbids undoing the previous move, so the pruning context is that move.
 */
public final class SingleWordSpace implements Ranked, Pruned, Tiled {
    public static final int MOST_CELLS = 16;

    private final Board goal;
    private final Heuristic heuristic;
    private final Notation notation;

    /** What the two cells in a byte of the board add to the estimate, indexed by {@code byteNumber << 8 | byte}. */
    private final byte[] pairCosts = new byte[Long.BYTES << 8];

    /** How a move changes the estimate, indexed by {@code move << 4 | tile}. */
    private final byte[] deltas = new byte[MOST_CELLS * MOST_CELLS * MOST_CELLS];

    /**
     * The moves to try, indexed by the previous move. At the root, the index is a move from the blank's cell to itself.
     */
    private final int[][] branches = new int[MOST_CELLS * MOST_CELLS][];

    private final Board start;
    private @Nullable BoardRanker ranker;
    private long board;
    private int estimate;

    public SingleWordSpace(Board start, Board goal, Heuristic heuristic, Notation notation) {
        this.start = start;
        this.goal = goal;
        this.heuristic = heuristic;
        this.notation = notation;
        int cells = start.tiles.length;
        byte[] tileCosts = new byte[MOST_CELLS * MOST_CELLS];
        for (int cell = 0; cell < cells; cell++) {
            for (int tile = 0; tile < cells; tile++) {
                tileCosts[cell << 4 | tile] = (byte) heuristic.tileCost(tile, cell, goal);
            }
        }
        for (int number = 0; 2 * number < cells; number++) {
            for (int pair = 0; pair < 256; pair++) {
                int low = tileCosts[(2 * number) << 4 | (pair & 15)];
                int high = tileCosts[(2 * number + 1) << 4 | (pair >> 4)];
                pairCosts[number << 8 | pair] = (byte) (low + high);
            }
        }
        for (int cell = 0; cell < cells; cell++) {
            branches[cell << 4 | cell] = movesFrom(cell, cell);
            for (int move : branches[cell << 4 | cell]) {
                int target = move & 15;
                branches[move] = movesFrom(target, cell);
                int blankDelta = tileCosts[target << 4] - tileCosts[cell << 4];
                for (int tile = 1; tile < cells; tile++) {
                    deltas[move << 4 | tile] =
                            (byte) (tileCosts[cell << 4 | tile] - tileCosts[target << 4 | tile] + blankDelta);
                }
            }
        }
        unpack(keyOf(start));
    }

    private int[] movesFrom(int cell, int cameFrom) {
        int[] moves = new int[4];
        int count = 0;
        for (Direction direction : Direction.ALL) {
            int target = goal.neighbour(cell, direction);
            if (target >= 0 && target != cameFrom) {
                moves[count++] = cell << 4 | target;
            }
        }
        return Arrays.copyOf(moves, count);
    }

    private static long[] keyOf(Board board) {
        long key = 0;
        for (int cell = 0; cell < board.tiles.length; cell++) {
            key |= (long) board.tiles[cell] << (4 * cell);
        }
        return new long[] {key};
    }

    /**
     * Finds the cell whose four bits are all 0. When 1 is subtracted from every cell, that is the lowest cell that has
     * to borrow.
     */
    private int blank() {
        return Long.numberOfTrailingZeros((board - 0x1111111111111111L) & ~board & 0x8888888888888888L) >> 2;
    }

    /**
     * The tile that a move slides, or the tile in a cell. Java uses only the low six bits of a long's shift distance,
     * so the blank's cell drops out of {@code move << 2}.
     */
    private int tileOf(int move) {
        return (int) (board >>> (move << 2)) & 15;
    }

    /** The bits of the board that a move flips: the tile's bits, both in its own cell and in the blank's. */
    private static long flips(int move, long tile) {
        return tile << (move << 2) | tile << ((move >> 4) << 2);
    }

    @Override
    public Tiles tiles() {
        return goal.tilesWithThisGoal(this::tileOf);
    }

    @Override
    public int maxMoves() {
        return 4;
    }

    @Override
    public int moves(int[] out) {
        int[] all = branches[rootContext()];
        // Always writing four entries is faster than a loop. Every cell has at least one move, and the last is
        // repeated.
        int last = all.length - 1;
        out[0] = all[0];
        out[1] = all[Math.min(1, last)];
        out[2] = all[Math.min(2, last)];
        out[3] = all[last];
        return all.length;
    }

    /** Returns {@code previousEstimate << 4 | tile}, as the token for {@link #undo}. */
    @Override
    public int apply(int move) {
        int tile = tileOf(move);
        int token = estimate << 4 | tile;
        board ^= flips(move, tile);
        estimate += deltas[move << 4 | tile];
        return token;
    }

    @Override
    public void undo(int move, int token) {
        board ^= flips(move, token & 15);
        estimate = token >> 4;
    }

    @Override
    public boolean isGoal() {
        // Each of the slider's heuristics is positive as long as any tile is misplaced.
        return estimate == 0;
    }

    @Override
    public String step(int move) {
        for (Direction direction : Direction.ALL) {
            if (goal.neighbour(move >> 4, direction) == (move & 15)) {
                return notation.step(direction);
            }
        }
        throw new IllegalArgumentException("not a move: " + move);
    }

    @Override
    public boolean hasUnitCosts() {
        return true;
    }

    @Override
    public int estimate() {
        return estimate;
    }

    @Override
    public int estimateAfter(int move) {
        return estimate + deltas[move << 4 | tileOf(move)];
    }

    @Override
    public boolean isAdmissible() {
        return heuristic.isAdmissible();
    }

    @Override
    public int words() {
        return 1;
    }

    @Override
    public void pack(long[] key) {
        key[0] = board;
    }

    @Override
    public void unpack(long[] key) {
        setBoard(key[0]);
    }

    private void setBoard(long tiles) {
        board = tiles;
        int sum = 0;
        for (int number = 0; number < Long.BYTES; number++) {
            sum += pairCosts[number << 8 | ((int) (tiles >>> (8 * number)) & 255)];
        }
        estimate = sum;
    }

    @Override
    public void packAfter(int move, long[] key) {
        key[0] = board ^ flips(move, tileOf(move));
    }

    @Override
    public List<long[]> goalKeys() {
        return List.of(keyOf(goal));
    }

    @Override
    public String name() {
        return "slider " + goal.text();
    }

    /** Whether the boards of this shape are few enough to be ranked. */
    public static boolean isRanked(Board board) {
        return board.tiles.length <= BoardRanker.MOST_CELLS && board.rows > 1 && board.columns > 1;
    }

    private BoardRanker ranker() {
        if (ranker == null) {
            ranker = new BoardRanker(start);
        }
        return ranker;
    }

    @Override
    public long size() {
        return ranker().size();
    }

    @Override
    public long rank() {
        return ranker().rank(board, blank());
    }

    @Override
    public void unrank(long rank) {
        setBoard(ranker().unrank(rank));
    }

    @Override
    public long rankAfter(int move) {
        return ranker().rank(board ^ flips(move, tileOf(move)), move & 15);
    }

    @Override
    public int rootContext() {
        return blank() << 4 | blank();
    }

    @Override
    public int[] branches(int context) {
        return branches[context];
    }

    @Override
    public int follow(int context, int move) {
        return move;
    }
}
