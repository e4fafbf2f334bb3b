package dev.autoresearch.driven;

import java.util.Arrays;
import java.util.Optional;

/** The kinds of line that the host writes to the server. Maven shares that stream, so each line starts with a mark. */
public enum Signal {
    PROGRESS,
    /** One line of the message that the next of the signals below completes. */
    TEXT,
    /** Answers the oldest open order. */
    ANSWER,
    /** The session is closed, and the agent may open it again. */
    CLOSED,
    /** The session did not open, or broke down. */
    FAILED,
    /** A stop condition holds, which is not for the agent to lift. */
    STOPPED;

    public static Optional<Signal> of(String line) {
        return Arrays.stream(values())
                .filter(signal -> line.startsWith(signal.mark()))
                .findFirst();
    }

    public String textOf(String line) {
        return line.substring(mark().length());
    }

    String lineFor(String text) {
        return mark() + text + "\n";
    }

    private String mark() {
        return "autoresearch/" + name() + ">";
    }
}
