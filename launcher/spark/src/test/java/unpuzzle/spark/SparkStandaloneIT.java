package unpuzzle.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Long searches on a real standalone master and two workers, all on the loopback address. */
@Timeout(600)
class SparkStandaloneIT {
    private static final List<Programs.Running> DAEMONS = new ArrayList<>();

    @TempDir
    static Path folder;

    private static Programs programs;
    private static String master;

    @BeforeAll
    @Timeout(300)
    static void startTheCluster() throws Exception {
        programs = new Programs(folder);
        String anyPorts = "--host 127.0.0.1 --port 0 --webui-port 0";
        Programs.Running daemon = programs.spark("org.apache.spark.deploy.master.Master", anyPorts);
        DAEMONS.add(daemon);
        daemon.await(() -> daemon.err().contains("ALIVE"));
        Matcher url = Pattern.compile("spark://127.0.0.1:\\d+").matcher(daemon.err());
        assertThat(url.find()).isTrue();
        master = "--master " + url.group();
        for (String name : List.of("worker1", "worker2")) {
            DAEMONS.add(programs.spark(
                    "org.apache.spark.deploy.worker.Worker",
                    anyPorts + " --cores 1 --memory 2g --work-dir " + folder.resolve(name) + " " + url.group()));
        }
        for (Programs.Running worker : DAEMONS.subList(1, 3)) {
            worker.await(() -> worker.err().contains("Successfully registered"));
        }
    }

    @AfterAll
    static void stopTheCluster() throws InterruptedException {
        for (Programs.Running daemon : DAEMONS) {
            List<ProcessHandle> executors = daemon.process().descendants().toList();
            daemon.process().destroyForcibly().waitFor();
            executors.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private static JsonNode json(Programs.Running run, int code) throws Exception {
        return new ObjectMapper().readTree(run.out(code));
    }

    /** Kills an executor that has finished tasks, and so is in the middle of the search. */
    private static JsonNode withAKilledExecutor(String arguments) throws Exception {
        Programs.Running driver = programs.submit(master + " --conf spark.log.level=INFO", arguments);
        driver.await(() -> Pattern.compile("Finished task .*\\(executor 0\\)")
                .matcher(driver.err())
                .find());
        List<ProcessHandle> victims = DAEMONS.stream()
                .flatMap(daemon -> daemon.process().children())
                .filter(child -> commandOf(child).contains("--executor-id 0 "))
                .toList();
        assertThat(victims).isNotEmpty();
        victims.forEach(ProcessHandle::destroyForcibly);
        JsonNode result = json(driver, 0);
        assertThat(driver.err()).contains("Lost executor 0");
        return result;
    }

    /** Java leaves out the arguments of a command line as long as an executor's. */
    private static String commandOf(ProcessHandle process) {
        try {
            Process ps = new ProcessBuilder("ps", "-ww", "-o", "args=", "-p", Long.toString(process.pid())).start();
            return new String(ps.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Test
    void aCountBegunHereSurvivesAKilledExecutorAndIsReadHereAgain() throws Exception {
        String count = "count --puzzle queens --size 17 --format json --checkpoint queens";
        assertThat(json(programs.launcher(count + " --node-limit 50000000"), 3)
                        .get("count")
                        .asLong())
                .isPositive();
        // OEIS A000170.
        assertThat(withAKilledExecutor(count).get("count").asLong()).isEqualTo(95_815_104);
        String log = Files.readString(folder.resolve("queens/tasks.log"));
        assertThat(json(programs.launcher(count), 0).get("count").asLong()).isEqualTo(95_815_104);
        assertThat(folder.resolve("queens/tasks.log")).hasContent(log);
    }

    @Test
    void aSearchSurvivesAKilledExecutorAndGivesTheLocalAnswer() throws Exception {
        // Korf's no. 17, which takes 66 steps (Korf, 1985).
        Files.writeString(folder.resolve("korf17"), "15 14 0 4 11 1 6 13 7 5 8 9 3 2 10 12");
        String solve = "solve --puzzle slider --algo idastar --heuristic manhattan --format json korf17";
        JsonNode spread = withAKilledExecutor(solve);
        assertThat(spread.get("cost").asInt()).isEqualTo(66);
        assertThat(spread.get("optimal").asBoolean()).isTrue();
        assertThat(spread.get("steps"))
                .isEqualTo(json(programs.launcher(solve), 0).get("steps"));
    }

    @Test
    void anOutsideAlgorithmOffersItsOwnTasks() throws Exception {
        Path kept = Programs.ROOT.resolve("launcher/src/test/releases/1.1.0/plugins");
        Path classes = folder.resolve("classes");
        try (Stream<Path> files = Files.walk(kept)) {
            for (Path file : files.toList()) {
                Files.copy(file, classes.resolve(kept.relativize(file).toString()));
            }
        }
        Programs.buildJar(classes, folder.resolve("kept.jar"));
        String count =
                "count --plugins kept.jar --puzzle queens --size 12 --algo cover-tree --format json --checkpoint cover";
        programs.launcher(count + " --node-limit 20000").out(3);
        Programs.Running driver = programs.submit(master + " --conf spark.log.level=INFO", count);
        assertThat(json(driver, 0).get("count").asLong()).isEqualTo(14_200);
        assertThat(driver.err()).contains("Finished task");
    }
}
