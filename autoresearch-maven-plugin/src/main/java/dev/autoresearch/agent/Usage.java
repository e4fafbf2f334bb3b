package dev.autoresearch.agent;

import org.jspecify.annotations.Nullable;

/**
 * What a call used, by the agent's own account.
 *
 * @param cost US dollars, where the program reports them
 */
public record Usage(long tokens, @Nullable Double cost) {
    public static final Usage NONE = new Usage(0, null);

    Usage plus(Usage other) {
        if (cost == null || other.cost == null) {
            return new Usage(tokens + other.tokens, cost == null ? other.cost : cost);
        }
        return new Usage(tokens + other.tokens, cost + other.cost);
    }
}
