package unpuzzle.launcher.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.text.Spelling;
import unpuzzle.launcher.console.Console;
import unpuzzle.launcher.console.LogSetup;

/** Another JVM with the same plugins, that answers one request at a time. Requests and replies are lines of JSON. */
public final class Worker implements AutoCloseable {
    /** It died or hung, and is now dead. */
    public static final class Lost extends Exception {
        Lost(String why) {
            super(why);
        }

        public String why() {
            return String.valueOf(getMessage());
        }
    }

    private static final String ENDED = "ended";

    private final Process process;
    private final Console console;
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private final Thread errors;
    private volatile String lastError = "";

    /** The main class runs a {@link WorkerLoop}. The heap is the most that it may take, unless the user gave -Xmx. */
    public Worker(Class<?> mainClass, List<Path> pluginPaths, long heapBytes, Console console) {
        this.console = console;
        try {
            process = new ProcessBuilder(command(mainClass, pluginPaths, heapBytes)).start();
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot start a worker JVM", failure);
        }
        pump(process.getInputStream(), lines::add, () -> lines.add(ENDED));
        errors = pump(
                process.getErrorStream(),
                line -> {
                    lastError = line;
                    console.debug("A worker says: {}", line);
                },
                () -> {});
    }

    private static List<String> command(Class<?> mainClass, List<Path> pluginPaths, long heapBytes) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + Math.max(16, heapBytes >> 20) + "m"));
        for (String argument : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            // A debugger's port is taken by this JVM.
            if (!argument.startsWith("-Djdk.module.main") && !argument.contains("jdwp")) {
                command.add(argument);
            }
        }
        command.add("-D" + LogSetup.LEVEL_PROPERTY + "=" + System.getProperty(LogSetup.LEVEL_PROPERTY, "INFO"));
        String classPath = System.getProperty("java.class.path", "");
        command.addAll(classPath.isEmpty() ? List.of() : List.of("--class-path", classPath));
        Module module = mainClass.getModule();
        command.addAll(
                module.isNamed()
                        ? List.of("--module", module.getName() + "/" + mainClass.getName())
                        : List.of(mainClass.getName()));
        pluginPaths.forEach(path -> command.add(path.toAbsolutePath().toString()));
        return command;
    }

    private static Thread pump(InputStream stream, Consumer<String> listener, Runnable atEnd) {
        Thread thread = new Thread(
                () -> {
                    try (BufferedReader reader = new BufferedReader(new InputStreamReader(stream, UTF_8))) {
                        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                            listener.accept(line);
                        }
                    } catch (IOException killed) {
                        // Killing a process closes its streams.
                    } finally {
                        atEnd.run();
                    }
                },
                "worker's output");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /**
     * Returns the reply.
     *
     * @param patience if not null, how long it may be silent; a search that heeds its budget reports progress
     */
    public String ask(String request, @Nullable Duration patience, Consumer<String> progress)
            throws Lost, InterruptedException {
        try {
            process.getOutputStream().write((request.strip() + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException alreadyDead) {
            console.trace(alreadyDead);
        }
        // The clock starts once it has started up and read the request.
        for (boolean begun = false; ; ) {
            String line =
                    patience == null || !begun ? lines.take() : lines.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
            if (line == null) {
                close();
                throw new Lost("it ignores its budget, and ran on past the time limit");
            } else if (line.equals(ENDED)) {
                lines.add(ENDED);
                int code = process.waitFor();
                errors.join(200);
                throw new Lost("its worker JVM ended with the code " + code
                        + (lastError.isEmpty() ? "" : ", after saying " + Spelling.quote(lastError)));
            } else if (line.startsWith(WorkerLoop.REPLY)) {
                return line.substring(WorkerLoop.REPLY.length());
            } else if (line.startsWith(WorkerLoop.PROGRESS)) {
                progress.accept(line.substring(WorkerLoop.PROGRESS.length()));
            } else if (line.startsWith(WorkerLoop.WARNING)) {
                console.warning(line.substring(WorkerLoop.WARNING.length()));
            }
            begun |= line.equals(WorkerLoop.BEGUN);
        }
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
