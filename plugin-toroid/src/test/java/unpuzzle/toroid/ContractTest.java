package unpuzzle.toroid;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import unpuzzle.engine.Engine;
import unpuzzle.testkit.AlgorithmCheck;
import unpuzzle.testkit.PuzzleCheck;

class ContractTest {
    @Test
    @EnabledIfSystemProperty(named = "thorough", matches = "true")
    void thePuzzleKeepsItsContract() {
        PuzzleCheck.of(Engine.load(), "toroid").run().assertPassed();
    }

    @Test
    void thePuzzleKeepsItsContractInSmallSpaces() {
        PuzzleCheck.of(Engine.load(), "toroid")
                .instance("0 0 1/1 2 1/2 2 0")
                .instance("6 5 4/3 2 1")
                .run()
                .assertPassed();
    }

    @Test
    void thePuzzleKeepsItsContractInShifts() {
        PuzzleCheck.of(Engine.load(), "toroid")
                .option("metric", "shifts")
                .instance("3 1 0 2/4 5 7 6")
                .instance("0 1 2 0/1 2 0 1/2 0 1 2")
                .run()
                .assertPassed();
    }

    @Test
    void itsAlgorithmKeepsItsContract() {
        AlgorithmCheck.of(Engine.load(), "construct").run().assertPassed();
    }
}
