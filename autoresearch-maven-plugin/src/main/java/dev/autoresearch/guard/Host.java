package dev.autoresearch.guard;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.autoresearch.io.Resources;
import dev.autoresearch.policy.Ids;
import java.util.List;

/** A coding agent that can call the guard: from hooks in its settings, or from an extension in JavaScript. */
public enum Host {
    CLAUDE(
            "Edit|Write|MultiEdit|NotebookEdit",
            "Bash|PowerShell|Read|Grep|mcp__autoresearch__.*",
            "PreToolUse SessionStart SubagentStart UserPromptSubmit Stop",
            10),
    CODEX(
            "apply_patch|Bash",
            "mcp__autoresearch__.*",
            "PreToolUse SessionStart SubagentStart UserPromptSubmit Stop",
            10),
    GEMINI(
            "write_file|replace",
            "run_shell_command|read_file|read_many_files|grep_search|mcp_+autoresearch_.*",
            "BeforeTool SessionStart BeforeAgent AfterAgent",
            10_000),
    OPENCODE("edit|write|multiedit|patch|apply_patch", "bash|read|grep|autoresearch_.*", "", 0),
    PI("edit|write", "bash|powershell|read|grep|mcp__autoresearch__.*", "", 0);

    /** How much the guard is asked about. */
    public enum Reach {
        EDITS,
        EVERYTHING
    }

    private final String editTools;
    private final String otherTools;
    private final String events;
    private final int timeout;

    /** The event before a tool comes first. The timeout is in the host's own unit. */
    Host(String editTools, String otherTools, String events, int timeout) {
        this.editTools = editTools;
        this.otherTools = otherTools;
        this.events = events;
        this.timeout = timeout;
    }

    /** The settings that make Claude Code, Codex or Gemini CLI run a shell command as its hooks. */
    public JsonObject hooks(String shellCommand, Reach reach) {
        JsonObject byEvent = new JsonObject();
        for (String event : events.split(" ", -1)) {
            boolean beforeTool = byEvent.isEmpty();
            if (beforeTool || reach == Reach.EVERYTHING) {
                JsonObject handler = new JsonObject();
                handler.addProperty("type", "command");
                handler.addProperty("command", shellCommand);
                handler.addProperty("timeout", timeout);
                JsonObject group = new JsonObject();
                if (beforeTool) {
                    group.addProperty("matcher", tools(reach));
                }
                group.add("hooks", HookJson.arrayOf(handler));
                byEvent.add(event, HookJson.arrayOf(group));
            }
        }
        JsonObject settings = new JsonObject();
        settings.add("hooks", byEvent);
        return settings;
    }

    /** The source of an extension that makes OpenCode or pi run a command as its hooks. */
    public String extension(List<String> command, Reach reach) {
        JsonArray arguments = HookJson.array(command);
        return Resources.text(Host.class, "ask.js")
                        .replace("$TOOLS", new JsonPrimitive(tools(reach)).toString())
                        .replace("$EDITS_ONLY", Boolean.toString(reach == Reach.EDITS))
                        .replace("$COMMAND", arguments.toString())
                + "\n" + Resources.text(Host.class, Ids.of(this) + ".js");
    }

    private String tools(Reach reach) {
        return "^(" + editTools + (reach == Reach.EDITS ? "" : "|" + otherTools) + ")$";
    }
}
