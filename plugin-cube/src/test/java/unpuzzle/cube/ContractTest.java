package unpuzzle.cube;

import org.junit.jupiter.api.Test;
import unpuzzle.engine.Engine;
import unpuzzle.testkit.AlgorithmCheck;
import unpuzzle.testkit.PuzzleCheck;

class ContractTest {
    @Test
    void thePuzzleKeepsItsContract() {
        PuzzleCheck.of(Engine.load(), "cube").run().assertPassed();
    }

    @Test
    void twoPhaseKeepsItsContract() {
        AlgorithmCheck.of(Engine.load(), "two-phase").run().assertPassed();
    }
}
