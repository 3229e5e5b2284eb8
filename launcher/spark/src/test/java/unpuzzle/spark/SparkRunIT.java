package unpuzzle.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Submits the finished jar to Spark's own entry point, with none of the project on its class path. */
@Timeout(600)
class SparkRunIT {
    private static final Path ROOT = Path.of(System.getProperty("root")).normalize();
    private static final String JAR =
            ROOT.resolve("launcher/spark/target/unpuzzle-spark.jar").toString();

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

    private void run(List<String> program, String arguments) throws Exception {
        Path log = folder.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(program.stream(), Stream.of(arguments.split(" ")))
                        .toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment()
                .putAll(Map.of("JAVA_HOME", System.getProperty("java.home"), "SPARK_LOCAL_IP", "127.0.0.1"));
        assertThat(builder.start().waitFor()).as(Files.readString(log)).isZero();
    }

    private void locally(String arguments) throws Exception {
        run(List.of(ROOT.resolve("launcher/target/unpuzzle/bin/launcher").toString(), "compare"), arguments);
    }

    private void onSpark(String arguments) throws Exception {
        String spark = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry ->
                        entry.endsWith(".jar") && !new File(entry).getName().matches("(unpuzzle|picocli).*"))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx1g", "-cp", spark));
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(List.of(
                "org.apache.spark.deploy.SparkSubmit",
                "--master",
                "local[2]",
                "--conf",
                "spark.ui.enabled=false",
                JAR));
        run(command, arguments);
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
        Path source = Files.writeString(folder.resolve("Quitter.java"), QUITTER);
        Path jar = Files.createDirectories(folder.resolve("mine/quitter")).resolve("quitter (1).jar");
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, "-cp", JAR, "-d", classes.toString(), source.toString()))
                .isZero();
        assertThat(ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), "."))
                .isZero();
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
