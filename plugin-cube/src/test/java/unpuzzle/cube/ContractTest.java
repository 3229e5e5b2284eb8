package unpuzzle.cube;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import unpuzzle.engine.Engine;
import unpuzzle.testkit.AlgorithmCheck;
import unpuzzle.testkit.PuzzleCheck;

class ContractTest {
    @Test
    @EnabledIfSystemProperty(named = "thorough", matches = "true")
    void thePuzzleKeepsItsContract() {
        PuzzleCheck.of(Engine.load(), "cube").run().assertPassed();
    }

    @Test
    void thePuzzleKeepsItsContractInSmallSpaces() {
        PuzzleCheck.of(Engine.load(), "cube")
                .option("moves", "R,U")
                .instance("R U R'")
                .run()
                .assertPassed();
    }

    @Test
    void twoPhaseKeepsItsContract() {
        AlgorithmCheck.of(Engine.load(), "two-phase").run().assertPassed();
    }
}
