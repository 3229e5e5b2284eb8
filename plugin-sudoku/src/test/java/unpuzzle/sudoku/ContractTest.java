package unpuzzle.sudoku;

import org.junit.jupiter.api.Test;
import unpuzzle.engine.Engine;
import unpuzzle.testkit.AlgorithmCheck;
import unpuzzle.testkit.PuzzleCheck;

class ContractTest {
    @Test
    void thePuzzleKeepsItsContract() {
        PuzzleCheck.of(Engine.load(), "sudoku").run().assertPassed();
    }

    @Test
    void itsAlgorithmKeepsItsContract() {
        AlgorithmCheck.of(Engine.load(), "propagate").run().assertPassed();
    }
}
