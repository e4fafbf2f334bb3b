package dev.autoresearch.session;

import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;

/** Carries a stop out of the step that found it. */
public final class Halt extends RuntimeException {
    private final transient Stop stop;

    public Halt(StopReason reason, String detail, String nextStep) {
        this(new Stop(reason, detail, nextStep));
    }

    public Halt(Stop stop) {
        super(stop.detail(), null, false, false);
        this.stop = stop;
    }

    public static Halt tampered(String detail) {
        return new Halt(
                StopReason.TAMPERED,
                detail,
                "Find out what made the change, and undo it, before you run again. Earlier keeps are unaffected.");
    }

    public Stop stop() {
        return stop;
    }
}
