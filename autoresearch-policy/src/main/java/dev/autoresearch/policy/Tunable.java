package dev.autoresearch.policy;

/**
 * A numeric constant that the built-in proposer may set to any value in a range.
 *
 * @param constant its class and name, such as {@code com.acme.Buffer.SIZE}
 */
public record Tunable(String constant, double min, double max) {}
