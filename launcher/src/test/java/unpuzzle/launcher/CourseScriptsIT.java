package unpuzzle.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The scripts in examples/course, called as graders call them. */
@Timeout(120)
@DisabledOnOs(OS.WINDOWS)
class CourseScriptsIT {
    private static final Path SCRIPTS = Path.of("../examples/course").toAbsolutePath();
    private static final String SCRAMBLE = "L D' R' F R D'";

    @TempDir
    Path folder;

    private Launch run(String... command) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(command).directory(SCRIPTS.toFile());
        builder.environment().put("UNPUZZLE_LAUNCHER", System.getProperty("distribution") + "/bin/launcher");
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return Launch.of(builder, folder.resolve("stderr"));
    }

    private Launch onFile(String script, String content) throws Exception {
        return run(
                SCRIPTS.resolve(script).toString(),
                Files.writeString(folder.resolve("a board.txt"), content).toString());
    }

    @Test
    void theValidatorAcceptsTheSolversOutputAndExitsZeroOnEitherVerdict() throws Exception {
        String board = "0 0 1\n1 2 1\n2 2 0\n";
        assertThat(onFile("Solver", board)).isEqualTo(new Launch(0, board + "r 1\nd 2\n", ""));
        assertThat(onFile("Validator", board + "r 1\nd 2\n")).isEqualTo(new Launch(0, "valid\n", ""));
        assertThat(onFile("Validator", board + "r 1\n"))
                .extracting(Launch::code, Launch::out)
                .containsExactly(0, "invalid\n");
        assertThat(onFile("Validator", "0 0\n0 1\n").code()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "astar", "competition"})
    void theOptimalMethodsPrintSixTurnsFirst(String method) throws Exception {
        assertThat(run("sh", "run.sh", method, SCRAMBLE)
                        .out()
                        .lines()
                        .findFirst()
                        .orElseThrow()
                        .split(" "))
                .hasSize(6);
    }

    @Test
    void theDepthFirstMethodsTurnAllFacesToTheGivenDepth() throws Exception {
        assertThat(run("sh", "run.sh", "ids", SCRAMBLE, "20").out())
                .contains("Depth: 2 d: 132\n", "IDS found a solution at depth 6\n");
        assertThat(run("sh", "run.sh", "dls", SCRAMBLE, "6").out()).startsWith("U F' R' U R U'\n");
        assertThat(run("sh", "run.sh", "dls", SCRAMBLE, "5").code()).isEqualTo(3);
    }

    @Test
    void normPrintsTheNetOfTheNormalForm() throws Exception {
        assertThat(run("sh", "run.sh", "norm", "BBGG OYRR WWOY GBGB WRYY OOWR").out())
                .isEqualTo("   WW\n   YY\nRB RR GO GG\nOO GO BB RB\n   YW\n   YW\n");
        assertThat(run("sh", "run.sh", "norm").err()).startsWith("usage");
    }
}
