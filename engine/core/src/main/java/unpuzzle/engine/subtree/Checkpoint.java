package unpuzzle.engine.subtree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.text.InputException;
import unpuzzle.engine.text.Spelling;

/**
 * The folder in which a search keeps its finished tasks. {@code search.json} says which search it is, and never
 * changes. {@code tasks.log} only grows, by one line for each task. A line that a crash has damaged is skipped, and its
 * task runs again. One search at a time may have the folder open.
 *
 * <p>It writes through a RandomAccessFile, because an interrupt would close a FileChannel in the middle of a line.
 */
public final class Checkpoint implements AutoCloseable {
    private static final String SEARCH = "search.json";
    private static final String TASKS = "tasks.log";

    /** Waiting for the disk after every task would be slow, so a power cut may lose this much finished work. */
    private static final long NANOS_BETWEEN_SYNCS = 1_000_000_000;

    private final Path folder;
    private final FolderLock lock;
    private final TaskLines lines;
    private final RandomAccessFile log;
    private final Map<Long, FinishedSubtrees> byBound = new HashMap<>();
    private @Nullable FinishedSubtrees lastComplete;
    private long lastSync = System.nanoTime();

    private Checkpoint(Path folder, FolderLock lock, TaskLines lines) throws IOException {
        this.folder = folder;
        this.lock = lock;
        this.lines = lines;
        log = new RandomAccessFile(folder.resolve(TASKS).toFile(), "rw");
    }

    /**
     * Opens a search's folder, or begins one.
     *
     * @param defaults the identity's options that the user did not give
     * @throws InputException if the folder is not this search's, in which case nothing is changed
     */
    public static Checkpoint open(
            Path folder, SearchIdentity identity, Set<String> defaults, Consumer<String> warnings) {
        try {
            storedIdentity(folder, identity, defaults);
            Files.createDirectories(folder);
            FolderLock lock = FolderLock.take(folder);
            Checkpoint checkpoint = null;
            try {
                // Another process may have begun a search here in the meantime.
                SearchIdentity stored = storedIdentity(folder, identity, defaults);
                if (stored == null) {
                    writeIdentity(folder, identity);
                }
                checkpoint = new Checkpoint(folder, lock, new TaskLines(stored == null ? identity : stored));
                checkpoint.load(warnings);
                syncNames(folder);
                return checkpoint;
            } catch (IOException | RuntimeException | Error failure) {
                if (checkpoint != null) {
                    checkpoint.log.close();
                }
                lock.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw failure(folder, failure);
        }
    }

    /** Returns null if no search has begun in the folder. */
    private static @Nullable SearchIdentity storedIdentity(Path folder, SearchIdentity identity, Set<String> defaults)
            throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new InputException(folder + " is a file; name a folder for the checkpoint");
        }
        Path file = folder.resolve(SEARCH);
        if (!Files.exists(file)) {
            requireEmpty(folder);
            return null;
        }
        SearchIdentity stored;
        try {
            stored = SearchIdentity.fromJson(new String(Files.readAllBytes(file), UTF_8));
        } catch (InputException unreadable) {
            throw new InputException("cannot read " + file + ": " + unreadable.getMessage() + ". Nothing was changed");
        }
        Optional<String> difference = identity.difference(stored, defaults);
        if (difference.isPresent()) {
            throw new InputException(folder + " holds another search: " + difference.get()
                    + ". Nothing was changed; give the same arguments to resume it, or name another folder");
        }
        return stored;
    }

    /** Hidden files and a disk's lost+found do not count. */
    private static void requireEmpty(Path folder) {
        for (String name : requireNonNullElse(folder.toFile().list(), new String[0])) {
            if (!name.startsWith(".") && !name.equals("lost+found")) {
                throw new InputException(folder + " is not a checkpoint: it has " + Spelling.quote(name) + " but no "
                        + SEARCH + ". Nothing was changed; name a new or empty folder");
            }
        }
    }

    private static void writeIdentity(Path folder, SearchIdentity identity) throws IOException {
        Path partial = folder.resolve("." + SEARCH + ".partial");
        try (FileOutputStream out = new FileOutputStream(partial.toFile())) {
            out.write(identity.toJson().getBytes(UTF_8));
            out.getFD().sync();
        }
        Files.move(partial, folder.resolve(SEARCH), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Syncing a file does not put its name on the disk. */
    private static void syncNames(Path folder) {
        try (FileChannel names = FileChannel.open(folder)) {
            names.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder in this way.
        }
    }

    private void load(Consumer<String> warnings) throws IOException {
        long damaged = 0;
        try (BufferedReader in = new BufferedReader(
                new InputStreamReader(new FileInputStream(folder.resolve(TASKS).toFile()), UTF_8))) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                Optional<TaskLines.Finished> read = lines.readResult(line);
                read.ifPresent(finished -> remember(finished.task(), finished.result()));
                damaged += read.isEmpty() && !line.isBlank() ? 1 : 0;
            }
        }
        if (damaged > 0) {
            warnings.accept(
                    folder.resolve(TASKS) + " has " + damaged + (damaged == 1 ? " damaged line" : " damaged lines")
                            + "; any task that is missing is searched again");
        }
        // A process that was killed may have left half a line.
        log.seek(Math.max(0, log.length() - 1));
        if (log.length() > 0 && log.read() != '\n') {
            log.write('\n');
        }
    }

    /** The finished subtrees of the round with this bound. {@link #add} adds to them. */
    synchronized FinishedSubtrees finished(long bound) {
        return byBound.computeIfAbsent(bound, unused -> new FinishedSubtrees());
    }

    private void remember(Task task, TaskResult result) {
        FinishedSubtrees round = finished(task.bound());
        round.add(task.path(), result);
        if (task.path().isEmpty()) {
            // Only the latest complete round is needed in detail, to predict the next.
            if (lastComplete != null) {
                lastComplete.forgetChildren();
            }
            lastComplete = round;
        }
    }

    synchronized void add(Task task, TaskResult result) {
        remember(task, result);
        try {
            log.write((lines.write(task, result) + "\n").getBytes(UTF_8));
            if (System.nanoTime() - lastSync > NANOS_BETWEEN_SYNCS) {
                log.getFD().sync();
                lastSync = System.nanoTime();
            }
        } catch (IOException failure) {
            throw failure(folder, failure);
        }
    }

    @Override
    public synchronized void close() {
        try (lock;
                log) {
            log.getFD().sync();
        } catch (IOException failure) {
            throw failure(folder, failure);
        }
    }

    private static TaskFailure failure(Path folder, IOException cause) {
        String why = cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
        return new TaskFailure("cannot keep the checkpoint in " + folder + ": " + why, cause);
    }
}
