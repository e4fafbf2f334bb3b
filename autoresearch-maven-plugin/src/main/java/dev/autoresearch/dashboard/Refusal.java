package dev.autoresearch.dashboard;

/** A request that gets an HTTP status and a sentence in place of what it asked for. */
final class Refusal extends RuntimeException {
    private final int status;

    Refusal(int status, String message) {
        super(message);
        this.status = status;
    }

    int status() {
        return status;
    }
}
