package next;

import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Example;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.path.PackedRules;
import unpuzzle.engine.plugin.*;
import unpuzzle.engine.text.Input;

/** Packed rules with a guide. */
public class Countdown implements Puzzle {
    public String name() { return "countdown"; }
    public String summary() { return "Get to 0 by halving and taking away 1"; }
    public List<Example> examples() { return List.of(Example.of("hundred", "9 steps", "100")); }

    public Problem read(Input input, Options options) {
        return Problem.of(new Numbers(Integer.parseInt(input.next().text())));
    }

    private record Numbers(Integer start) implements PackedRules<Integer> {
        public boolean isGoal(Integer number) { return number == 0; }
        public void pack(Integer number, long[] key) { key[0] = number; }
        public Integer unpack(long[] key) { return (int) key[0]; }
        public Optional<ToIntFunction<Integer>> guide() { return Optional.of(number -> number); }

        public void moves(Integer number, BiConsumer<String, Integer> out) {
            if (number > 0) out.accept("less", number - 1);
            if (number > 0 && number % 2 == 0) out.accept("half", number / 2);
        }
    }
}
