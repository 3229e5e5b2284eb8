package unpuzzle.slider;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import unpuzzle.engine.Engine;
import unpuzzle.testkit.AlgorithmCheck;
import unpuzzle.testkit.PuzzleCheck;
import unpuzzle.testkit.Report;

class ContractTest {
    @Test
    @EnabledIfSystemProperty(named = "thorough", matches = "true")
    void thePuzzleKeepsItsContract() {
        PuzzleCheck.of(Engine.load(), "slider").run().assertPassed();
    }

    @Test
    void thePuzzleKeepsItsContractInSmallSpaces() {
        PuzzleCheck.of(Engine.load(), "slider")
                .instance("1 4 2/0 3 5")
                .instance("1 5 2 3/0 4 6 7")
                .run()
                .assertPassed();
    }

    @Test
    void theHeuristicForTeachingFailsOnABoardOneStepFromTheGoal() {
        Report report = PuzzleCheck.of(Engine.load(), "slider")
                .option("heuristic", "misplaced-with-blank")
                .instance("1 4 2/0 3 5/6 7 8")
                .run();

        assertThat(report.failures().get(0).detail())
                .containsAnyOf("1 0 2/3 4 5/6 7 8", "3 1 2/0 4 5/6 7 8")
                .endsWith("is 2, but it is solved at a cost of 1");
    }

    @Test
    void itsAlgorithmKeepsItsContract() {
        AlgorithmCheck.of(Engine.load(), "reduce").run().assertPassed();
    }
}
