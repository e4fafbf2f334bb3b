package dev.autoresearch.guard;

import dev.autoresearch.io.Folders;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Files;
import java.nio.file.Path;

/** The conversation that last worked on an experiment. The person's other conversations are left alone. */
record Driver(StateFolder state) {
    private static final int MOST_REMINDERS = 3;

    void becomes(String conversation) {
        state.create();
        write(conversation, 0);
    }

    boolean is(String conversation) {
        return !state.isPaused() && Files.exists(file()) && Folders.read(file()).startsWith(conversation + "\n");
    }

    /** False once reminders have stopped bringing experiments, so that a stuck agent does not spend money for ever. */
    boolean remind(String conversation) {
        int reminders = Integer.parseInt(Folders.read(file()).substring(conversation.length() + 1));
        if (reminders >= MOST_REMINDERS) {
            return false;
        }
        write(conversation, reminders + 1);
        return true;
    }

    private void write(String conversation, int reminders) {
        Folders.write(file(), conversation + "\n" + reminders);
    }

    private Path file() {
        return state.path().resolve("driver");
    }
}
