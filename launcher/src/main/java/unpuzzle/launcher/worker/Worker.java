package unpuzzle.launcher.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import unpuzzle.launcher.console.Console;

/**
 * A child JVM with the same plugins, which answers each request on a thread of its own. Requests go to its stdin as
 * serialized records, because loading a JSON mapper would double the time that a worker takes to start. It answers on
 * stdout, in lines of text that start with the request's number:
 *
 * <pre>
 * 7 begun
 * 7 progress JSON    (any number of times)
 * 7 warning TEXT     (any number of times)
 * 7 reply JSON
 * </pre>
 */
public final class Worker implements AutoCloseable {
    /** The worker died, or it hung and was killed. */
    public static final class LostException extends Exception {
        private final boolean duringRequest;

        LostException(String why, boolean duringRequest) {
            super(why);
            this.duringRequest = duringRequest;
        }

        /** False if the worker died before it began this request, which is then not to blame. */
        public boolean isDuringRequest() {
            return duringRequest;
        }
    }

    /** The worker ended before it had begun any request, so the cause is the machine or the JVM options. */
    public static final class StartException extends RuntimeException {
        StartException(String why) {
            super("a worker JVM cannot start: " + why);
        }
    }

    private static final String ENDED = "ended";

    private final Process process;
    private final ObjectOutputStream stdin;
    private final Console console;
    /** The lines received for each unanswered request, by its number. */
    private final Map<String, BlockingQueue<String>> inboxes = new ConcurrentHashMap<>();

    private final AtomicLong requests = new AtomicLong();
    private volatile boolean started;
    private volatile boolean ended;
    private final Thread stderrReader;
    private volatile String lastError = "";

    /** The main class must run a {@link WorkerLoop}. An -Xmx from the user overrides {@code heapBytes}. */
    public Worker(Class<?> mainClass, List<Path> pluginPaths, long heapBytes, Console console) {
        this(WorkerCommand.of(mainClass, pluginPaths, heapBytes, true), console);
    }

    /** For a host such as Spark, whose -Xmx is meant for its own JVM. */
    public static Worker withFixedHeap(Class<?> mainClass, List<Path> pluginPaths, long heapBytes, Console console) {
        return new Worker(WorkerCommand.of(mainClass, pluginPaths, heapBytes, false), console);
    }

    private Worker(ProcessBuilder command, Console console) {
        this.console = console;
        try {
            process = command.start();
            stdin = new ObjectOutputStream(process.getOutputStream());
        } catch (IOException failure) {
            throw new StartException(String.valueOf(failure.getMessage()));
        }
        readLinesInBackground(process.getInputStream(), this::deliver, () -> {
            ended = true;
            inboxes.values().forEach(inbox -> inbox.add(ENDED));
        });
        stderrReader = readLinesInBackground(process.getErrorStream(), this::recordDiagnostic, () -> {});
    }

    private void deliver(String line) {
        String[] parts = line.split(" ", 2);
        BlockingQueue<String> inbox = parts.length == 2 ? inboxes.get(parts[0]) : null;
        if (inbox != null) {
            started = true;
            inbox.add(parts[1]);
        } else if (!started) {
            // A JVM that cannot start may say why on stdout.
            recordDiagnostic(line);
        }
    }

    /**
     * Keeps the last line that may explain a crash. That excludes the JVM's start-up notes, its general closing lines
     * after a bad option, and stack frames.
     */
    private void recordDiagnostic(String line) {
        if (!line.matches(
                "(NOTE: )?Picked up .*|WARNING: .*|Error: (Could not create the Java|A fatal exception).*|\\t.*|#?\\s*")) {
            lastError = line;
        }
        console.debug("A worker says: {}", line);
    }

    private static Thread readLinesInBackground(InputStream stream, Consumer<String> listener, Runnable atEnd) {
        Thread thread = new Thread(
                () -> {
                    try (BufferedReader reader = new BufferedReader(new InputStreamReader(stream, UTF_8))) {
                        reader.lines().forEach(listener);
                    } catch (IOException | UncheckedIOException killed) {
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
     * Sends a request, and returns its reply.
     *
     * @param timeout how long the worker may be silent before it is killed, or null for no limit. A search that checks
     *     its budget reports progress, and so is never silent for long.
     */
    public String ask(Serializable request, @Nullable Duration timeout, Consumer<String> progress)
            throws LostException, InterruptedException {
        String number = Long.toString(requests.incrementAndGet());
        BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
        inboxes.put(number, inbox);
        try {
            if (ended) {
                inbox.add(ENDED);
            }
            send(new WorkerLoop.NumberedRequest(number, request));
            return await(inbox, timeout, progress);
        } finally {
            inboxes.remove(number);
        }
    }

    private synchronized void send(WorkerLoop.NumberedRequest request) {
        try {
            stdin.writeObject(request);
            // Otherwise both ends would keep every request in memory.
            stdin.reset();
            stdin.flush();
        } catch (IOException alreadyDead) {
            console.trace(alreadyDead);
        }
    }

    private String await(BlockingQueue<String> lines, @Nullable Duration timeout, Consumer<String> progress)
            throws LostException, InterruptedException {
        // The timeout applies only once the worker has started and read the request.
        for (boolean begun = false; ; ) {
            String line =
                    timeout == null || !begun ? lines.take() : lines.poll(timeout.toMillis(), TimeUnit.MILLISECONDS);
            if (line == null) {
                close();
                throw new LostException("it ignores its budget, and kept running after the time limit", true);
            } else if (line.equals(ENDED)) {
                int code = process.waitFor();
                stderrReader.join(200);
                String exit = "ended with the code " + code
                        + (lastError.isEmpty()
                                ? ""
                                : ", after saying: " + lastError.substring(0, Math.min(lastError.length(), 200)));
                if (!started) {
                    throw new StartException("it " + exit);
                }
                throw new LostException("its worker JVM " + exit, begun);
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
