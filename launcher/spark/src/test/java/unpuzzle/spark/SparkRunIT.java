package unpuzzle.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Submits experiments to Spark's own entry point, with a local master. */
@Timeout(600)
class SparkRunIT {
    /** It knows the answer for a cube that is solved, and otherwise ends its JVM. */
    private static final String QUITTER = """
            import java.util.*;
            import unpuzzle.engine.path.Space;
            import unpuzzle.engine.plugin.*;

            public class Quitter implements Algorithm {
                public String name() { return "quitter"; }
                public String summary() { return ""; }
                public Set<Class<?>> needs() { return Set.of(Space.class); }
                public Outcome solve(Run run) {
                    if (!run.view(Space.class).isGoal()) System.exit(7);
                    return Outcome.solved(List.of(), true);
                }
            }""";

    @TempDir
    Path folder;

    private void locally(String arguments) throws Exception {
        new Programs(folder).launcher("compare " + arguments).out(0);
    }

    private void onSpark(String arguments) throws Exception {
        new Programs(folder).submit("--master local[2]", arguments).out(0);
    }

    private List<String> runs(String out) throws IOException {
        return Files.readString(folder.resolve(out).resolve("runs.jsonl"))
                .replaceAll("\"seconds\":[0-9.]+", "")
                .lines()
                .toList();
    }

    private void assertSameExperiment(int runs) throws IOException {
        assertThat(runs("spark")).hasSize(runs).isEqualTo(runs("local"));
        assertThat(folder.resolve("spark/plan.json")).hasSameTextualContentAs(folder.resolve("local/plan.json"));
        assertThat(folder.resolve("spark/report.html")).content().contains("<svg");
    }

    @Test
    void allButTheTimesEqualsTheLocalRun() throws Exception {
        String plan =
                "--puzzle slider --algo astar,idastar --vary heuristic=manhattan,pdb --size 3x4 --count 3 --distance 10,15 --seed 1 --out ";
        locally(plan + "local");
        onSpark(plan + "spark");
        assertSameExperiment(24);
    }

    @Test
    void itResumesATornLocalRunOfASeededSearch() throws Exception {
        String plan =
                "--puzzle queens --size 8 --algo hill-climb --restarts 0 --vary sideways=0,100 --runs 20 --seed 2 --out ";
        locally(plan + "local");
        locally(plan + "spark --shard 1/3");
        Files.writeString(folder.resolve("spark/runs.jsonl"), "{\"configuration\":\"hill", StandardOpenOption.APPEND);
        onSpark(plan + "spark");
        assertSameExperiment(40);
    }

    @Test
    void anOutsidePluginIsShippedAndItsFaultIsARow() throws Exception {
        Path classes = folder.resolve("classes");
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services"))
                        .resolve("unpuzzle.engine.plugin.Algorithm"),
                "Quitter");
        Files.writeString(classes.resolve("Quitter.java"), QUITTER);
        Path jar = Files.createDirectories(folder.resolve("mine/quitter")).resolve("quitter (1).jar");
        Programs.buildJar(classes, jar);
        Files.writeString(folder.resolve("cubes"), "x\nR\ny\nz\n");
        String plan = "--plugins mine --puzzle cube --algo quitter,ids cubes --seed 3 --out ";
        locally(plan + "local");
        onSpark(plan + "spark");
        assertSameExperiment(8);
        assertThat(runs("spark"))
                .filteredOn(row -> row.contains("\"error\""))
                .singleElement()
                .asString()
                .contains("the code 7");
    }
}
