package dev.autoresearch.guard;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What a host asks, in any host's words, and the answers in the same. The extensions speak as Claude Code does. */
record HookCall(JsonObject json) {
    /** Gemini CLI reads standard error as the answer if there is no other. */
    static final String NO_OBJECTION = "{}";

    private static final List<String> PATH_KEYS =
            List.of("file_path", "filePath", "notebook_path", "absolute_path", "dir_path", "path");
    private static final List<String> GLOB_KEYS = List.of("glob", "include", "include_pattern");
    private static final List<String> PATCH_HEADERS =
            List.of("*** Add File:", "*** Update File:", "*** Delete File:", "*** Move to:");

    enum Tool {
        EDIT,
        READ,
        SHELL,
        EXPERIMENT,
        OTHER
    }

    static HookCall parse(String text) {
        return new HookCall(JsonParser.parseString(text).getAsJsonObject());
    }

    String event() {
        return HookJson.text(json, "hook_event_name");
    }

    String conversation() {
        return HookJson.text(json, "session_id");
    }

    String prompt() {
        return HookJson.text(json, "prompt");
    }

    /** Where relative paths start. */
    Path folder() {
        Path folder = Path.of(HookJson.text(json, "cwd")).toAbsolutePath();
        return tool() == Tool.SHELL
                ? folder.resolve(HookJson.text(input(), "workdir")).resolve(HookJson.text(input(), "dir_path"))
                : folder;
    }

    Tool tool() {
        String name = HookJson.text(json, "tool_name").toLowerCase(Locale.ROOT);
        return switch (name) {
            case "edit", "write", "multiedit", "notebookedit", "write_file", "replace", "patch", "apply_patch" ->
                Tool.EDIT;
            case "read", "read_file", "read_many_files", "grep", "grep_search" -> Tool.READ;
            case "bash", "powershell", "run_shell_command" -> Tool.SHELL;
            default -> name.contains("autoresearch_") && name.endsWith("_experiment") ? Tool.EXPERIMENT : Tool.OTHER;
        };
    }

    String command() {
        return HookJson.text(input(), "command");
    }

    /** The whole new text of a file that is written; otherwise empty. */
    String content() {
        return HookJson.text(input(), "content");
    }

    /** The files that an edit or a read names. For a shell command, those of a patch that it holds. */
    List<Path> paths() {
        List<String> names = new ArrayList<>();
        if (tool() != Tool.SHELL) {
            PATH_KEYS.forEach(key -> names.addAll(HookJson.texts(input().get(key))));
        }
        if (tool() == Tool.READ) {
            GLOB_KEYS.forEach(key -> names.addAll(HookJson.texts(input().get(key))));
            names.removeIf(name -> name.startsWith("!"));
        }
        String patch = command() + "\n" + HookJson.text(input(), "patchText") + "\n" + HookJson.text(input(), "input");
        if (patch.contains("*** Begin Patch")) {
            for (String line : patch.split("\n", -1)) {
                if (PATCH_HEADERS.stream().anyMatch(line::startsWith)) {
                    names.add(line.substring(line.indexOf(':') + 1).strip());
                }
            }
        }
        Path folder = folder();
        // To pi, @src/Main.java is src/Main.java.
        return names.stream()
                .map(name -> Locations.resolve(folder, name.startsWith("@") ? name.substring(1) : name))
                .toList();
    }

    String refuse(String reason) {
        if (!event().equals("PreToolUse")) {
            JsonObject answer = new JsonObject();
            answer.addProperty("decision", "block");
            answer.addProperty("reason", reason);
            return answer.toString();
        }
        JsonObject output = new JsonObject();
        output.addProperty("permissionDecision", "deny");
        output.addProperty("permissionDecisionReason", reason);
        return forEvent(output).toString();
    }

    /** Adds to what the model knows. The warning, if there is one, is shown to the person too. */
    String tell(String context, String warning) {
        String text = (context + "\n" + warning).strip();
        if (text.isEmpty()) {
            return NO_OBJECTION;
        }
        JsonObject output = new JsonObject();
        output.addProperty("additionalContext", text);
        JsonObject answer = forEvent(output);
        if (!warning.isEmpty()) {
            answer.addProperty("systemMessage", warning);
        }
        return answer.toString();
    }

    private JsonObject forEvent(JsonObject output) {
        output.addProperty("hookEventName", event());
        JsonObject answer = new JsonObject();
        answer.add("hookSpecificOutput", output);
        return answer;
    }

    private JsonObject input() {
        return json.get("tool_input") instanceof JsonObject input ? input : new JsonObject();
    }
}
