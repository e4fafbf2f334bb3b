package dev.autoresearch.measure;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.autoresearch.policy.UserError;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the builds of every session on this machine away from every measurement. Use one instance in a process: the
 * system drops all of a process's locks on a file when any of its channels to that file is closed.
 */
public final class MachineLock implements AutoCloseable {
    /** The system property that moves the lock file. */
    public static final String LOCATION = "autoresearch.lockFile";

    /** Whoever is next holds this byte while waiting, so that a stream of builds can't starve a measurement. */
    private static final long QUEUE = 0;

    private static final long MACHINE = 1;
    private static final long POLL_MILLIS = 20;

    private final FileChannel channel;
    private final Runnable onWait;
    private final ReentrantReadWriteLock threads = new ReentrantReadWriteLock(true);
    private @Nullable FileLock held;
    private int holders;

    /** A turn on the machine, to be closed by the thread that took it. */
    public interface Hold extends AutoCloseable {
        @Override
        void close();

        /** Does the work and ends the turn, however the work ends. */
        default <T> T during(Supplier<T> work) {
            try (this) {
                return work.get();
            }
        }
    }

    /** {@code onWait} runs again and again while another session is in the way, and may throw to give up. */
    public MachineLock(Runnable onWait) {
        this(Path.of(System.getProperty(LOCATION, defaultLocation())), onWait);
    }

    MachineLock(Path file, Runnable onWait) {
        this.onWait = onWait;
        try {
            File shared = file.toFile();
            if (shared.createNewFile()) {
                shared.setReadable(true, false);
                shared.setWritable(true, false);
            }
            channel = FileChannel.open(file, READ, WRITE, NOFOLLOW_LINKS);
        } catch (IOException e) {
            throw new UserError(
                    "Cannot open the lock file %s (%s). Make it writable, or name another with -D%s=FILE."
                            .formatted(file, e, LOCATION),
                    e);
        }
    }

    /** For a build. It may be taken inside {@link #exclusive}, but not the other way round. */
    public Hold shared() {
        return hold(threads.readLock(), true);
    }

    /** For a measurement. */
    public Hold exclusive() {
        if (threads.getReadHoldCount() > 0 && !threads.isWriteLockedByCurrentThread()) {
            throw new IllegalStateException("A measurement would wait for ever for its own thread's build");
        }
        return hold(threads.writeLock(), false);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @SuppressWarnings("LockNotBeforeTry") // The caller's try-with-resources unlocks it.
    private Hold hold(Lock lock, boolean shared) {
        lock.lock();
        try {
            enter(shared);
        } catch (RuntimeException e) {
            lock.unlock();
            throw e;
        }
        return () -> {
            try {
                leave();
            } finally {
                lock.unlock();
            }
        };
    }

    private synchronized void enter(boolean shared) {
        try {
            if (holders == 0) {
                held = acquire(shared);
            }
            holders++;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for another session");
        }
    }

    private synchronized void leave() {
        try {
            if (--holders == 0 && held != null) {
                held.release();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private FileLock acquire(boolean shared) throws IOException, InterruptedException {
        FileLock place = null;
        try {
            for (long attempt = 0; ; attempt++) {
                place = place != null ? place : tryLock(QUEUE, false);
                FileLock machine = place != null ? tryLock(MACHINE, shared) : null;
                if (machine != null) {
                    return machine;
                }
                if (attempt > 0) {
                    onWait.run();
                }
                Thread.sleep(POLL_MILLIS);
            }
        } finally {
            if (place != null) {
                place.release();
            }
        }
    }

    private @Nullable FileLock tryLock(long position, boolean shared) throws IOException {
        try {
            return channel.tryLock(position, 1, shared);
        } catch (OverlappingFileLockException heldInThisProcess) {
            return null;
        }
    }

    /** On macOS {@code java.io.tmpdir} differs from user to user. */
    private static String defaultLocation() {
        String folder = File.separatorChar == '/' ? "/tmp" : System.getProperty("java.io.tmpdir");
        return Path.of(folder, "autoresearch-machine.lock").toString();
    }
}
