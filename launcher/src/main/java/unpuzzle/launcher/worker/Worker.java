package unpuzzle.launcher.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import unpuzzle.launcher.console.Console;
import unpuzzle.launcher.console.LogSetup;

/**
 * Another JVM with the same plugins, which answers each request on a thread of its own. A line either way is a
 * request's number and then its text.
 */
public final class Worker implements AutoCloseable {
    /** It died or hung, and is now dead. */
    public static final class Lost extends Exception {
        Lost(String why) {
            super(why);
        }
    }

    private static final String ENDED = "ended";

    private final Process process;
    private final Console console;
    /** By the number of each request that is open. */
    private final Map<String, BlockingQueue<String>> inboxes = new ConcurrentHashMap<>();

    private final AtomicLong requests = new AtomicLong();
    private volatile boolean ended;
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
        pump(process.getInputStream(), this::deliver, () -> {
            ended = true;
            inboxes.values().forEach(inbox -> inbox.add(ENDED));
        });
        errors = pump(
                process.getErrorStream(),
                line -> {
                    // The JVM's own notes at its start are no cause.
                    lastError = line.matches("(NOTE: )?Picked up .*|WARNING: .*") ? lastError : line;
                    console.debug("A worker says: {}", line);
                },
                () -> {});
    }

    private void deliver(String line) {
        String[] parts = line.split(" ", 2);
        BlockingQueue<String> inbox = parts.length == 2 ? inboxes.get(parts[0]) : null;
        if (inbox != null) {
            inbox.add(parts[1]);
        }
    }

    /** A host such as Spark adds jars through class loaders, which the property does not show. */
    private static String classPath() {
        StringJoiner path = new StringJoiner(File.pathSeparator).add(System.getProperty("java.class.path", ""));
        for (ClassLoader loader = Thread.currentThread().getContextClassLoader();
                loader != null;
                loader = loader.getParent()) {
            for (URL jar : loader instanceof URLClassLoader jars ? jars.getURLs() : new URL[0]) {
                if (jar.getProtocol().equals("file")) {
                    path.add(Path.of(URI.create(jar.toString())).toString());
                }
            }
        }
        return path.toString();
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
        String classPath = classPath();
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
        String number = Long.toString(requests.incrementAndGet());
        BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
        inboxes.put(number, inbox);
        try {
            if (ended) {
                inbox.add(ENDED);
            }
            send(number + " " + request.strip() + "\n");
            return await(inbox, patience, progress);
        } finally {
            inboxes.remove(number);
        }
    }

    private synchronized void send(String line) {
        try {
            process.getOutputStream().write(line.getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException alreadyDead) {
            console.trace(alreadyDead);
        }
    }

    private String await(BlockingQueue<String> lines, @Nullable Duration patience, Consumer<String> progress)
            throws Lost, InterruptedException {
        // The clock starts once it has started up and read the request.
        for (boolean begun = false; ; ) {
            String line =
                    patience == null || !begun ? lines.take() : lines.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
            if (line == null) {
                close();
                throw new Lost("it ignores its budget, and ran on past the time limit");
            } else if (line.equals(ENDED)) {
                int code = process.waitFor();
                errors.join(200);
                throw new Lost("its worker JVM ended with the code " + code
                        + (lastError.isEmpty()
                                ? ""
                                : ", after saying: " + lastError.substring(0, Math.min(lastError.length(), 200))));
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
