package dev.autoresearch.policy;

/**
 * The limits of the {@code research} goal.
 *
 * @param implement how many of the best approaches are built, for the benchmark to rank
 * @param diff stands in place of the policy's own, since a feature is larger than an experiment
 */
public record ResearchSettings(
        int maxResearchers, int maxRetries, int maxImplementerTurns, int implement, Policy.DiffLimits diff) {
    public static final ResearchSettings DEFAULTS = new ResearchSettings(5, 3, 50, 1, new Policy.DiffLimits(400, 30));
}
