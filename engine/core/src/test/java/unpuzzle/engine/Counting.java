package unpuzzle.engine;

import java.util.List;
import java.util.function.BiConsumer;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.path.Rules;
import unpuzzle.engine.plugin.Example;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;

/** A puzzle of plain rules: count from a number down to 0, by ones or by halving. A negative start never gets there. */
final class Counting implements Puzzle {
    @Override
    public String name() {
        return "counting";
    }

    @Override
    public String summary() {
        return "Count down to 0";
    }

    @Override
    public List<Example> examples() {
        return List.of(Example.of("three", "", "3"));
    }

    @Override
    public Problem read(Input input, Options options) {
        String text = input.peek(0).text();
        if (text.equals("lazy")) {
            throw new InputException("it took no line");
        }
        int start = Integer.parseInt(input.next().text());
        return Problem.of(new Rules<Integer>() {
            @Override
            public Integer start() {
                return start;
            }

            @Override
            public void moves(Integer state, BiConsumer<String, Integer> out) {
                out.accept("take", state - 1);
                if (state > 0 && state % 2 == 0) {
                    out.accept("take half", state / 2);
                }
            }

            @Override
            public boolean isGoal(Integer state) {
                return state == 0;
            }
        });
    }
}
