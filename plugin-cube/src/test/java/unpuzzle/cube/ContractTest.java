package unpuzzle.cube;

import org.junit.jupiter.api.Test;
import unpuzzle.engine.Engine;
import unpuzzle.testkit.PuzzleCheck;

class ContractTest {
    @Test
    void thePuzzleKeepsItsContract() {
        PuzzleCheck.of(Engine.load(), "cube").run().assertPassed();
    }
}
