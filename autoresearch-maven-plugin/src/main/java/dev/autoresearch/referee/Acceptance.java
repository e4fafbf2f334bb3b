package dev.autoresearch.referee;

import dev.autoresearch.policy.change.Change;

/** What a {@link Bench} asks of a candidate beyond obeying the policy and breaking no test. */
public interface Acceptance {
    /** Throws a {@link Rejection} for a change that is not worth building. */
    default void screen(Change change) {}

    /** Says why the candidate is to be kept, or throws a {@link Rejection}. */
    String accept(Standing before, Standing after);
}
