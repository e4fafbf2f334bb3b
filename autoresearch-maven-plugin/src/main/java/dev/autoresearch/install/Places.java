package dev.autoresearch.install;

import java.nio.file.Path;
import java.util.Map;

/**
 * Where settings go.
 *
 * @param base the root of the checkout, or the user's home folder
 */
public record Places(Path base, boolean isGlobal, Map<String, String> environment) {
    public static Places ofProject(Path root) {
        return new Places(root, false, Map.of());
    }

    /** The hosts and git take the home folder from the environment, where Java may not. */
    public static Places ofUser(Map<String, String> environment) {
        return new Places(
                Path.of(environment.getOrDefault("HOME", System.getProperty("user.home"))), true, environment);
    }

    /** The folder that a variable names, or else one in the base. A project's folders are never moved. */
    Path folder(String variable, String usual) {
        String moved = environment.getOrDefault(variable, "");
        return base.resolve(moved.isBlank() ? usual : moved);
    }

    Path userSettings() {
        return folder("XDG_CONFIG_HOME", ".config");
    }
}
