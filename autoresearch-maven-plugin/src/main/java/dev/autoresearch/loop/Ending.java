package dev.autoresearch.loop;

import dev.autoresearch.policy.stop.Stop;

/** A session's stop, with a summary for the user that ends in the next step. */
public record Ending(Stop stop, String summary) {}
