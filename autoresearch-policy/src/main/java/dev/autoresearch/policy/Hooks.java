package dev.autoresearch.policy;

import org.jspecify.annotations.Nullable;

/** Commands around each run. What they print is passed on to the agent; they decide nothing. */
public record Hooks(@Nullable Command before, @Nullable Command after) {
    public static final Hooks NONE = new Hooks(null, null);
}
