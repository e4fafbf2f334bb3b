package dev.autoresearch.policy;

import java.util.ArrayList;
import java.util.List;

/**
 * Something that a policy has the plugin run.
 *
 * @param key where the policy says so, such as {@code checks[0]}
 * @param arguments as they are written there
 */
public record PolicyCommand(String key, Kind kind, List<String> arguments) {
    public enum Kind {
        /** A check, or the command of a benchmark or holdout. */
        PROJECT,
        /** Goals or options for Maven. */
        MAVEN,
        /** The agent, or a hook that speaks to it. */
        AGENT,
        /** Starts a fork on another machine. */
        LAUNCHER
    }

    public Command command() {
        List<String> line = new ArrayList<>(kind == Kind.MAVEN ? List.of("mvn") : List.of());
        line.addAll(arguments);
        return new Command(line);
    }
}
