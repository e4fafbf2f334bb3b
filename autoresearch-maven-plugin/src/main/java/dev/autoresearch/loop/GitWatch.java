package dev.autoresearch.loop;

import dev.autoresearch.git.GitSetup;
import dev.autoresearch.io.Text;
import dev.autoresearch.referee.Workshop;
import dev.autoresearch.session.Halt;
import java.util.List;

/** Notices when something has changed the repository's configuration or hooks since this was made. */
public final class GitWatch {
    private final Workshop workshop;
    private final GitSetup before;

    public GitWatch(Workshop workshop) {
        this.workshop = workshop;
        this.before = GitSetup.of(workshop.repository());
    }

    /** In a sandbox, only the user can have changed them. */
    public void requireUntouched() {
        if (workshop.sandbox().absence().isPresent()) {
            List<String> changes = GitSetup.of(workshop.repository()).changesSince(before);
            if (!changes.isEmpty()) {
                throw Halt.tampered("Something changed " + Text.some(changes, 8, ", ") + " during the session.");
            }
        }
    }
}
