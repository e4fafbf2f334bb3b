package dev.autoresearch.agent.mock;

import java.util.List;

/**
 * A request that the mock model answered from its script.
 *
 * @param tools the names of those on offer
 * @param body the request's JSON, which holds the results of earlier tool calls
 */
public record Exchange(String model, List<String> tools, String body) {}
