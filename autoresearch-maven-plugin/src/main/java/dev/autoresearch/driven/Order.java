package dev.autoresearch.driven;

import com.google.gson.Gson;

/**
 * What the server asks of the session's host. It has no room for a metric, a status or a command.
 *
 * @param text the hypothesis of a run, or the agent's notes
 */
public record Order(Kind kind, String text) {
    /** One for each tool that needs the session. */
    public enum Kind {
        INIT,
        RUN,
        LOG,
        AUDIT,
        PROFILE
    }

    public static Order parse(String line) {
        return new Gson().fromJson(line, Order.class);
    }

    public String toLine() {
        return new Gson().toJson(this) + "\n";
    }
}
