package unpuzzle.engine.subtree;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import unpuzzle.engine.text.InputException;

/** Keeps other searches out of a checkpoint's folder. The system releases it when the process ends, however it ends. */
final class FolderLock implements Closeable {
    /**
     * The folders that this JVM has locked. It must not try the file again, since closing it would release the lock.
     */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path key;
    private @Nullable RandomAccessFile file;

    private FolderLock(Path key) {
        this.key = key;
    }

    /** Throws an {@link InputException} if another search has the folder. */
    static FolderLock take(Path folder) throws IOException {
        FolderLock lock = new FolderLock(folder.toRealPath());
        if (HELD.add(lock.key)) {
            try {
                lock.file = new RandomAccessFile(folder.resolve(".lock").toFile(), "rw");
                if (lock.file.getChannel().tryLock() != null) {
                    return lock;
                }
            } catch (IOException failure) {
                lock.close();
                throw failure;
            }
            lock.close();
        }
        throw new InputException(folder + " is in use by a search that is still running");
    }

    @Override
    public void close() throws IOException {
        try {
            if (file != null) {
                file.close();
            }
        } finally {
            HELD.remove(key);
        }
    }
}
