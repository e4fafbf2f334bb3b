package dev.autoresearch.dashboard;

import dev.autoresearch.io.Folders;
import dev.autoresearch.overview.Source;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** What the page's buttons do. Each returns what to tell the user. */
final class Controls {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

    private final Path checkout;
    private volatile boolean attending;
    private volatile boolean pausePressed;
    private volatile boolean stopPressed;

    Controls(Path checkout) {
        this.checkout = checkout;
    }

    /** Says that this process runs the checkout's session, and can go on with it after a pause. */
    void attend() {
        attending = true;
    }

    boolean attends(Source source) {
        return attending && source.checkout().equals(checkout);
    }

    String pause(Source source) {
        folderOf(source);
        if (attends(source)) {
            pausePressed = true;
            stopPressed = false;
        }
        source.state().pause();
        return "The session will pause when the run in hand is finished.";
    }

    String resume(Source source) {
        folderOf(source);
        source.state().resume();
        return attends(source) || source.isRunning()
                ? "The session goes on."
                : "The pause is lifted. Go on with the command that began this session.";
    }

    String stop(Source source) {
        SessionFolder folder = folderOf(source);
        boolean running = source.isRunning();
        if (!running && !attends(source)) {
            throw new Refusal(409, "This session is not running.");
        }
        if (attends(source)) {
            stopPressed = true;
        }
        if (running) {
            Folders.write(folder.stopRequest(), "");
        }
        return "The session is stopping. Nothing that was kept is lost.";
    }

    String steer(Source source, String note) {
        Path file = folderOf(source).steering();
        if (note.isBlank()) {
            Folders.delete(file);
            return "The note is removed.";
        }
        Folders.write(file, note.strip() + "\n");
        return "Saved. The agent reads it before its next proposal.";
    }

    /** Whether a session that has stopped as paused was paused, though perhaps resumed since, and not told to stop. */
    boolean expectsResume() {
        return !stopPressed && (pausePressed || new StateFolder(checkout).isPaused());
    }

    /** Returns false if Stop is pressed first. */
    boolean awaitResume() {
        while (!stopPressed
                && new StateFolder(checkout).isPaused()
                && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
        }
        pausePressed = false;
        return !stopPressed && !Thread.currentThread().isInterrupted();
    }

    private static SessionFolder folderOf(Source source) {
        return source.liveFolder()
                .filter(folder -> Files.exists(folder.journal()))
                .orElseThrow(() -> new Refusal(409, "An archived session or another tool's log can only be read."));
    }
}
