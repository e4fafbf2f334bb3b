package dev.autoresearch.agent;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.autoresearch.guard.Host;
import dev.autoresearch.guard.TreeGuard;
import dev.autoresearch.io.Sha256;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** Hands the guard to a program, so that an edit which the audit would refuse is refused while the agent can mend it. */
record EarlyRefusal(Policy policy, Path folder, ProcessRunner runner) {
    /** The fact {@code guard}: the hooks for a program's settings, or the extension that it is to load. */
    Object guard(Host host, Path tree, PrivateHome home) {
        TreeGuard guard = TreeGuard.prepare(folder, policy, tree, runner);
        return switch (host) {
            case CLAUDE, GEMINI -> guard.hooks(host).get("hooks");
            case CODEX -> vouchedFor(guard.hooks(host).getAsJsonObject("hooks"), home);
            case OPENCODE -> guard.extension(host).toUri().toString();
            case PI -> guard.extension(host).toString();
        };
    }

    List<Path> files() {
        return List.of(folder, Path.of(System.getProperty("java.home")));
    }

    /** Codex runs only the hooks whose digest its configuration lists. This lists ours, in the call's own copy. */
    private static JsonObject vouchedFor(JsonObject hooks, PrivateHome home) {
        JsonObject group = hooks.getAsJsonArray("PreToolUse").get(0).getAsJsonObject();
        JsonObject handler = group.getAsJsonArray("hooks").get(0).getAsJsonObject();
        String identity = """
                {"event_name":"pre_tool_use","hooks":[{"async":false,"command":%s,"timeout":%s,"type":"command"}],"matcher":%s}""".formatted(handler.get("command"), handler.get("timeout"), group.get("matcher"));
        JsonPrimitive hook = new JsonPrimitive(home.folder().resolve("hooks.json") + ":pre_tool_use:0:0");
        home.append(
                "config.toml", "\n[hooks.state.%s]\ntrusted_hash = \"sha256:%s\"\n".formatted(hook, sha256(identity)));
        return hooks;
    }

    private static String sha256(String text) {
        return HexFormat.of().formatHex(Sha256.of(text));
    }
}
