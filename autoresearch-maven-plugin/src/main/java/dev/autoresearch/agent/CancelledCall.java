package dev.autoresearch.agent;

import java.util.concurrent.CancellationException;

/** The session ended during a call, which has to be paid for all the same. */
final class CancelledCall extends CancellationException {
    private static final long serialVersionUID = 1;

    private final transient Usage usage;

    CancelledCall(Usage usage) {
        super("The agent's call was cancelled");
        this.usage = usage;
    }

    Usage usage() {
        return usage;
    }
}
