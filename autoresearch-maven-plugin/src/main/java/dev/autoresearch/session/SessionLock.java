package dev.autoresearch.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.UserError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Lets one process at a time write to a session. The system releases it when that process dies.
 *
 * <p>POSIX also releases it when the holder closes <em>any</em> channel to the file. So the holder leaves its name
 * beside the lock, and never opens a lock that bears its name.
 */
public final class SessionLock implements AutoCloseable {
    /** An onlooker holds the lock for an instant, which must not turn a session away. */
    private static final int ATTEMPTS = 10;

    private static final Duration BETWEEN_ATTEMPTS = Duration.ofMillis(20);

    private final FileChannel channel;
    private final Path holder;

    private SessionLock(FileChannel channel, Path holder) {
        this.channel = channel;
        this.holder = holder;
    }

    public static SessionLock take(SessionFolder folder) {
        Folders.create(folder.path());
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            SessionLock lock = tryTake(folder);
            if (lock != null) {
                return lock;
            }
            LockSupport.parkNanos(BETWEEN_ATTEMPTS.toNanos());
        }
        throw new UserError("The session " + folder.slug() + " is running in another process."
                + " Follow it with mvn autoresearch:status, or end it with mvn autoresearch:pause.");
    }

    /** Writes nothing, and is safe to ask in the process that holds the lock. */
    public static synchronized boolean isHeld(SessionFolder folder) {
        if (isOurs(folder)) {
            return true;
        }
        try (FileChannel channel = FileChannel.open(folder.lock(), READ)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (NoSuchFileException neverRun) {
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        synchronized (SessionLock.class) {
            try (channel) {
                Files.deleteIfExists(holder);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static synchronized @Nullable SessionLock tryTake(SessionFolder folder) {
        if (isOurs(folder)) {
            return null;
        }
        try {
            FileChannel channel = FileChannel.open(folder.lock(), CREATE, WRITE);
            SessionLock lock = null;
            try {
                if (channel.tryLock() != null) {
                    // A request that is here already was meant for an earlier holder.
                    Files.deleteIfExists(folder.stopRequest());
                    Files.writeString(holderOf(folder), thisProcess());
                    lock = new SessionLock(channel, holderOf(folder));
                }
                return lock;
            } finally {
                if (lock == null) {
                    channel.close();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isOurs(SessionFolder folder) {
        try {
            return Arrays.equals(
                    Files.readAllBytes(holderOf(folder)), thisProcess().getBytes(UTF_8));
        } catch (NoSuchFileException free) {
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path holderOf(SessionFolder folder) {
        return folder.lock().resolveSibling("lock-holder");
    }

    /** Containers give the same id to one process after another. */
    private static String thisProcess() {
        ProcessHandle process = ProcessHandle.current();
        return process.pid() + " " + process.info().startInstant().orElse(Instant.EPOCH);
    }
}
