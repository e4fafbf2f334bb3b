package dev.autoresearch.policy.stop;

import java.time.Duration;

/**
 * What a session has left for its agent.
 *
 * @param cost US dollars
 * @param tokens for calls that report no cost
 */
public record Funds(double cost, long tokens, Duration time) {
    public static final Funds UNLIMITED = new Funds(Double.POSITIVE_INFINITY, Long.MAX_VALUE, Duration.ofDays(365));
}
