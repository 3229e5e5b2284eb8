package next;

import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Example;

import java.util.List;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.plugin.*;
import unpuzzle.engine.text.Input;
import unpuzzle.pieces.*;

/** Two rings of three tiles that share one place, described as pieces. */
public class Rings implements PiecesPuzzle {
    public String name() { return "rings"; }
    public String summary() { return "Turn two rings that share a place"; }
    public List<Example> examples() { return List.of(Example.of("turned", "the left ring, turned once", "2 3 1 4 5")); }

    public Problem read(Input input, Options options) {
        Pieces.Builder rings = Pieces.builder("rings");
        Orbit tiles = rings.orbit("tiles", Pieces.numbers(1, 5)).columns(5);
        rings.move("L").cycle(tiles, 0, 1, 2).withInverse("l");
        rings.move("R").cycle(tiles, 2, 3, 4).withInverse("r");
        return rings.estimate(position -> position.placeOf(tiles, "1") == 0 ? 0 : 1).build().read(input, options);
    }
}
