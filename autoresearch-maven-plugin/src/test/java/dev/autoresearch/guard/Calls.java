package dev.autoresearch.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.yaml.PolicyFiles;
import dev.autoresearch.policy.yaml.PolicyLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Hook calls as hosts make them, and what their answers say. */
public final class Calls {
    private Calls() {}

    public static String tool(Path cwd, String name, Map<String, ?> input) {
        return event(cwd, "PreToolUse", Map.of("tool_name", name, "tool_input", input));
    }

    static String event(Path cwd, String event, Map<String, ?> fields) {
        Map<String, Object> call =
                new HashMap<>(Map.of("hook_event_name", event, "cwd", cwd.toString(), "session_id", "first"));
        call.putAll(fields);
        return new Gson().toJson(call);
    }

    /** Empty if the action may go ahead. */
    public static String refusal(String answer) {
        JsonObject json = JsonParser.parseString(answer).getAsJsonObject();
        if (json.get("hookSpecificOutput") instanceof JsonObject output) {
            return HookJson.text(output, "permissionDecision").equals("deny")
                    ? HookJson.text(output, "permissionDecisionReason")
                    : "";
        }
        return HookJson.text(json, "decision").equals("block") ? HookJson.text(json, "reason") : "";
    }

    public static Policy policy(String yaml) {
        PolicyFiles files = new PolicyFiles() {
            @Override
            public Optional<byte[]> file(String path) {
                return Optional.of((path.equals("base.yaml") ? "offLimits: [Fixed.java]" : yaml).getBytes(UTF_8));
            }

            @Override
            public byte[] artifact(String coordinates) {
                throw new UnsupportedOperationException();
            }
        };
        return new PolicyLoader(files).load("autoresearch.yaml", null);
    }
}
