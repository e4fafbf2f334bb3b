package dev.autoresearch.agent;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.Gson;
import dev.autoresearch.guard.Host;
import dev.autoresearch.io.Resources;
import dev.autoresearch.policy.AgentSettings;
import dev.autoresearch.policy.Ids;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/**
 * How to call one program and read its output, from the YAML file of its name.
 *
 * @param install the command that installs it
 * @param logIn what a user does to log in
 * @param models the defaults by role
 * @param variables those of the user's that it is given: names, which may end in {@code *}
 * @param helpers folders under the user's home into which it downloads programs
 * @param files what it borrows from the user's own set-up
 * @param keychain whether it may keep its login in the system's keychain, under the name of its usual folder
 * @param ownSandbox whether it confines its commands itself
 * @param guard whose hook protocol it speaks
 * @param settingsFile where in its private home the launch's settings are written
 * @param setAside paths in the tree that it would obey as configuration, and has no option to ignore
 * @param instructions the project's notes for agents, which it would skip with its settings; the first that exists counts
 * @param ledger the folder in its private home whose JSON Lines files count tokens sooner than its output does
 */
record Preset(
        String name,
        String install,
        String logIn,
        Map<String, String> models,
        List<String> variables,
        List<String> helpers,
        List<UserFile> files,
        boolean keychain,
        boolean ownSandbox,
        @Nullable Host guard,
        @Nullable String settingsFile,
        List<String> setAside,
        List<String> instructions,
        @Nullable String ledger,
        List<Layer> launch,
        List<EventRule> events) {

    Preset {
        models = requireNonNullElse(models, Map.of());
        variables = requireNonNullElse(variables, List.of());
        helpers = requireNonNullElse(helpers, List.of());
        files = requireNonNullElse(files, List.of());
        setAside = requireNonNullElse(setAside, List.of());
        instructions = requireNonNullElse(instructions, List.of());
    }

    static Preset of(AgentSettings settings) {
        return named(settings.command() == null ? Ids.of(settings.use()) : "command");
    }

    static Preset named(String name) {
        Object data =
                new Load(LoadSettings.builder().build()).loadFromString(Resources.text(Preset.class, name + ".yaml"));
        Gson gson = new Gson();
        return gson.fromJson(gson.toJsonTree(data), Preset.class);
    }

    /** Whether the program itself is told of a limit, such as {@code turns}. */
    boolean takes(String limit) {
        return launch.stream().anyMatch(layer -> layer.when().contains(limit));
    }
}
