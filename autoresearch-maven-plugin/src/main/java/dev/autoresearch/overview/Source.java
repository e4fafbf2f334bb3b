package dev.autoresearch.overview;

import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.SessionLock;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where the record of one session is.
 *
 * @param id what the user calls it: a slug, {@code archive/NAME} or a log's path, after {@code WORKTREE:} if need be
 * @param checkout the root of the worktree that holds it
 */
public record Source(String id, Kind kind, Path checkout, Path file) {
    public enum Kind {
        SESSION,
        ARCHIVE,
        /** Another tool's log. */
        FOREIGN
    }

    public boolean isVerified() {
        return kind != Kind.FOREIGN;
    }

    /** Empty for another tool's log, beside which we have no files. */
    public Optional<SessionFolder> folder() {
        return isVerified() ? Optional.of(new SessionFolder(file.resolveSibling(""))) : Optional.empty();
    }

    /** The folder of a session that can still run. */
    public Optional<SessionFolder> liveFolder() {
        return folder().filter(folder -> kind == Kind.SESSION);
    }

    public StateFolder state() {
        return new StateFolder(checkout);
    }

    public boolean isRunning() {
        return liveFolder().filter(SessionLock::isHeld).isPresent();
    }

    public long modified() {
        return file.toFile().lastModified();
    }
}
