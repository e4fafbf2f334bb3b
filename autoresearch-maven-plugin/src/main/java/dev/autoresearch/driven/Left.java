package dev.autoresearch.driven;

import dev.autoresearch.policy.stop.Stop;

/** Ends the wait for an agent's next call. */
final class Left extends RuntimeException {
    final transient Stop stop;
    final Why why;

    enum Why {
        SILENT,
        DISCONNECTED,
        PAUSED
    }

    Left(Stop stop, Why why) {
        this.stop = stop;
        this.why = why;
    }
}
