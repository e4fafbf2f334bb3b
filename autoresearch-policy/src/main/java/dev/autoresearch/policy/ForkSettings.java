package dev.autoresearch.policy;

import org.jspecify.annotations.Nullable;

/**
 * Fork rounds.
 *
 * @param count branches in a round; 0 for no rounds
 * @param guided the share of branches that get an advisor's idea
 * @param launcher starts a branch on another machine
 */
public record ForkSettings(
        int count, double guided, @Nullable Command launcher) {
    public static final ForkSettings DEFAULTS = new ForkSettings(4, 0.5, null);
}
