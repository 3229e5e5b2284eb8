package unpuzzle.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;

/** Starts the launcher and Spark's own programs in a folder. None of the project is on Spark's class path. */
record Programs(Path folder) {
    static final Path ROOT = Path.of(System.getProperty("root")).normalize();
    static final String JAR =
            ROOT.resolve("launcher/spark/target/unpuzzle-spark.jar").toString();

    /** A started program, whose output goes to files. */
    record Running(Process process, Path outFile, Path errFile) {
        String err() throws IOException {
            return new String(Files.readAllBytes(errFile), UTF_8);
        }

        /** Waits for it to end with this code, and returns its stdout. */
        String out(int code) throws IOException, InterruptedException {
            int actual = process.waitFor();
            assertThat(actual).as(err()).isEqualTo(code);
            return Files.readString(outFile);
        }

        /** Waits until something has happened. It fails if the program ends first. */
        void await(Callable<Boolean> condition) throws Exception {
            while (!condition.call()) {
                assertThat(process.isAlive()).as(err()).isTrue();
                Thread.sleep(20);
            }
        }
    }

    Running launcher(String arguments) throws IOException {
        return start(
                List.of(ROOT.resolve("launcher/target/unpuzzle/bin/launcher").toString()), arguments);
    }

    Running submit(String sparkOptions, String arguments) throws IOException {
        return spark(
                "org.apache.spark.deploy.SparkSubmit",
                sparkOptions + " --conf spark.ui.enabled=false " + JAR + " " + arguments);
    }

    Running spark(String mainClass, String arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx1g",
                "-Dspark.master.rest.enabled=false",
                "-cp",
                sparkHome().resolve("jars") + File.separator + "*"));
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.add(mainClass);
        return start(command, arguments);
    }

    /** As much of a Spark installation as a worker needs to start executors. */
    private Path sparkHome() throws IOException {
        Path home = folder.resolve("spark-home");
        if (!Files.exists(home)) {
            Path jars = Files.createDirectories(home.resolve("jars"));
            int number = 0;
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                String name = new File(entry).getName();
                if (name.endsWith(".jar") && !name.matches("(unpuzzle|picocli).*")) {
                    Files.copy(Path.of(entry), jars.resolve(number++ + "-" + name));
                }
            }
        }
        return home;
    }

    private Running start(List<String> program, String arguments) throws IOException {
        Path out = Files.createTempFile(folder, "out", "");
        Path err = Files.createTempFile(folder, "err", "");
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(program.stream(), Stream.of(arguments.split(" ")))
                        .toList())
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment()
                .putAll(Map.of(
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "SPARK_HOME",
                        sparkHome().toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "SPARK_LOCAL_IP",
                        "127.0.0.1"));
        return new Running(builder.start(), out, err);
    }

    /** Compiles the sources in a folder, and puts that folder into a jar. */
    static void buildJar(Path classes, Path jar) throws IOException {
        List<String> javac = new ArrayList<>(List.of("-cp", JAR));
        try (Stream<Path> files = Files.walk(classes)) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(javac::add);
        }
        runTool("javac", javac.toArray(String[]::new));
        runTool("jar", "cf", jar.toString(), "-C", classes.toString(), ".");
    }

    private static void runTool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
