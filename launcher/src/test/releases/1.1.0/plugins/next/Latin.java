package next;

import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Example;

import java.util.List;
import unpuzzle.constraints.*;
import unpuzzle.constraints.propagation.*;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.plugin.*;
import unpuzzle.engine.text.Input;

/** The Latin squares of order 4 with an odd corner: half of all 576. It has a constraint and a propagator of its own. */
public class Latin implements Puzzle {
    public String name() { return "latin"; }
    public String summary() { return "Fill a Latin square whose first cell is odd"; }
    public List<Example> examples() { return List.of(Example.of("empty", "no givens", "_ _ _ _/_ _ _ _/_ _ _ _/_ _ _ _")); }

    public Problem read(Input input, Options options) {
        ModelBuilder square = Model.builder();
        int[][] rows = square.grid(4, 4, 1, 4);
        for (int i = 0; i < 4; i++) {
            square.allDifferent("row " + (i + 1), rows[i]).allDifferent("column " + (i + 1), Model.column(rows, i));
        }
        square.sum("the first row", 10, rows[0]).add("the corner", new Constraint() {
            public int[] variables() { return new int[] {rows[0][0]}; }
            public boolean holds(int[] values) { return values[0] % 2 == 1; }
            public boolean propagate(Domains domains) { return domains.restrict(rows[0][0], Values.of(1) | Values.of(3)); }
        });
        return square.build().problem(input.next().cells());
    }
}
