package dev.autoresearch.agent;

import org.jspecify.annotations.Nullable;

/**
 * What a call used, by the agent's own account.
 *
 * @param cost US dollars, where the program reports them
 */
public record Usage(long tokens, @Nullable Double cost) {
    public static final Usage NONE = new Usage(0, null);
}
