package dev.autoresearch.policy.stop;

import java.time.Duration;

/**
 * What a session has used of its budgets.
 *
 * @param discardsInARow runs since the last keep
 * @param emptyInARow the latest proposals that changed nothing
 * @param cost US dollars
 * @param tokens of the calls that reported no cost
 */
public record Spending(int runs, Duration time, int discardsInARow, int emptyInARow, double cost, long tokens) {}
