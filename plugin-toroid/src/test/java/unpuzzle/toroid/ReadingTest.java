package unpuzzle.toroid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import unpuzzle.engine.Result;
import unpuzzle.engine.Solver;
import unpuzzle.engine.plugin.Replay;
import unpuzzle.engine.text.Input;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Syntax;

class ReadingTest {
    private static final Solver SOLVER = Toroids.solver("auto", "cells");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CAB/DEF | C A B/D E F",
                "c a b/d e f | C A B/D E F",
                "3x2:3,1,2,4,5,6 | 3 1 2/4 5 6",
                "2 0 1/3 4 5 | 2 0 1/3 4 5",
                "1/2/0 | 1/2/0"
            })
    void keepsTheUsersLabels(String text, String start) {
        for (String form : List.of(text, text.replace('/', '\n'))) {
            assertThat(SOLVER.read(form).replay().text()).isEqualTo(start);
            assertThat(SOLVER.solve(form).cost()).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 0 1/1 1 1/2 2 0 | colour 1 appears 4 times and colour 2 twice",
                "0 0 0/1 1 1/0 0 0 | colour 0 appears 6 times",
                "0 0/0 0 | colour 0 appears 4 times",
                "1 1/2 2 | colour 2 appears twice and colour 0 never",
                "0 1 2/3 4 4 | tile 4 appears twice and tile 5 never",
                "0 0 1/1 2/2 2 0 | row 2 has 2 tiles"
            })
    void namesTheMiscountedColour(String text, String cause) {
        for (String form : List.of(text, text.replace('/', '\n'))) {
            assertThatThrownBy(() -> SOLVER.read(form))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(cause);
        }
    }

    @Test
    void aStepRotatesWithWrapAround() {
        Replay replay = SOLVER.read("0 0 2/0 1 1/2 2 1").replay();
        replay.play("u 1");
        assertThat(replay.text()).isEqualTo("0 1 2/0 2 1/2 0 1");
        assertThat(replay.play("r 0 2")).isEqualTo(2);
        assertThat(replay.text()).isEqualTo("1 2 0/0 2 1/2 0 1");
        assertThatThrownBy(() -> replay.play("d 3")).hasMessageContaining("no column 3");
        assertThatThrownBy(() -> replay.play("x 1")).hasMessageContaining("not a step");
    }

    @Test
    void theClassicLayoutReadsBackAsABoardAndItsSteps() {
        Result result = SOLVER.solve("0 0 1/1 2 1/2 2 0");
        StringBuilder text = new StringBuilder();
        result.problem().writeClassic(result, text);
        assertThat(text).hasToString("0 0 1\n1 2 1\n2 2 0\nr 1\nd 2\n");
        Input input = Input.of(text + "R1, l 0 2 u 1", Syntax.PLAIN);
        assertThat(SOLVER.readNext(input).orElseThrow().readSteps(input))
                .containsExactly("r 1", "d 2", "R 1", "l 0 2", "u 1");
    }
}
