package dev.autoresearch.agent.mock;

import java.util.Map;

/** One scripted response of the mock model: a text, a tool call or an HTTP error. */
public record Turn(int status, String text, String tool, Map<String, Object> arguments) {
    public static Turn say(String text) {
        return new Turn(200, text, "", Map.of());
    }

    /** Calls the offered tool of this name, or else one whose name ends in it, as the name of an MCP tool does. */
    public static Turn call(String tool, Map<String, Object> arguments) {
        return new Turn(200, "", tool, arguments);
    }

    public static Turn fail(int status, String message) {
        return new Turn(status, message, "", Map.of());
    }

    boolean isCall() {
        return !tool.isEmpty();
    }
}
