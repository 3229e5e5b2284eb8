package unpuzzle.launcher.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import unpuzzle.engine.Engine;
import unpuzzle.engine.option.Options;
import unpuzzle.engine.plugin.Example;
import unpuzzle.engine.plugin.Problem;
import unpuzzle.engine.plugin.Puzzle;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.plugin.Views;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;
import unpuzzle.launcher.cli.ArgumentParser;
import unpuzzle.launcher.cli.ArgumentPrescan;
import unpuzzle.launcher.cli.Invocation;
import unpuzzle.launcher.command.SolveCommand;
import unpuzzle.launcher.console.Console;

class InstanceReaderTest {
    private record Board(String text, Map<String, String> settings) implements Problem {
        @Override
        public Replay replay() {
            throw new UnsupportedOperationException();
        }

        @Override
        public Views views() {
            throw new UnsupportedOperationException();
        }
    }

    /** An instance is a line, and its goal is the next instance, if there is one. */
    private record Chain(String name, String summary, List<Example> examples) implements Puzzle {
        @Override
        public Problem read(Input input, Options options) {
            String start = input.next().text();
            return new Board(
                    start, Map.of("goal", input.hasNext() ? input.peek(0).text() : "0"));
        }
    }

    @Test
    void aTextThatWouldLoseTheGoalIsRefused() {
        Engine engine = Engine.of(List.of(new Chain("chain", "", List.of())));
        ArgumentPrescan prescan =
                new ArgumentPrescan(List.of("--puzzle", "chain", "--start", "12\n34"), List.of(new SolveCommand()));
        Invocation invocation = new ArgumentParser(engine, prescan)
                .parse(new Console(null, null, OutputStream.nullOutputStream(), false, false), List.of());
        InstanceReader reader =
                new InstanceReader(invocation, invocation.solver().build()).keepingText();

        Problem first = reader.next().problem();
        assertThatThrownBy(() -> reader.textOf(first))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("instance 1 cannot be read without the rest of its file");
        assertThat(reader.textOf(reader.next().problem()).strip()).isEqualTo("34");
    }
}
