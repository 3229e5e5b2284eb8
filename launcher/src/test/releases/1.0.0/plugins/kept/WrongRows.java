package kept;

import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.path.Tiles;
import unpuzzle.engine.plugin.Budget;
import unpuzzle.engine.plugin.Heuristic;

/** The slider's tiles that are not in their own row. */
public class WrongRows implements Heuristic {
    public String name() { return "wrong-rows"; }
    public String summary() { return "Tiles outside their row"; }
    public String puzzle() { return "slider"; }

    public IntSupplier open(Tiles board, Options options, Budget budget) {
        int[] rows = new int[board.rows() * board.columns()];
        IntStream.range(0, rows.length).forEach(cell -> rows[board.goalTile(cell)] = cell / board.columns());
        return () -> (int) IntStream.range(0, rows.length)
                .filter(cell -> board.tile(cell) != 0 && rows[board.tile(cell)] != cell / board.columns())
                .count();
    }
}
