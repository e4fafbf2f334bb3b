package dev.autoresearch.agent.mock;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;

/** A tool that a request offers to the model, in any of the protocols. */
record Tool(String namespace, String name, boolean freeform) {
    static List<Tool> offeredIn(JsonObject request) {
        List<Tool> tools = new ArrayList<>();
        collect(request, "", tools);
        return tools;
    }

    /** One that is not on offer, as Codex defers those of MCP, may be given as {@code namespace.name}. */
    static Tool named(String name, List<Tool> offered) {
        int dot = name.indexOf('.');
        return offered.stream()
                .filter(tool -> tool.name.equals(name))
                .findFirst()
                .or(() -> offered.stream()
                        .filter(tool -> tool.name.endsWith(name))
                        .findFirst())
                .orElse(new Tool(name.substring(0, Math.max(0, dot)), name.substring(dot + 1), false));
    }

    private static void collect(JsonObject group, String namespace, List<Tool> tools) {
        String key = group.has("tools") ? "tools" : "functionDeclarations";
        for (JsonElement member : group.has(key) ? group.getAsJsonArray(key) : new JsonArray()) {
            JsonObject tool = member.getAsJsonObject();
            String type = tool.has("type") ? tool.get("type").getAsString() : "";
            String name = tool.has("name") ? tool.get("name").getAsString() : type;
            if (tool.has("tools") || tool.has("functionDeclarations")) {
                collect(tool, name, tools);
            } else {
                tools.add(new Tool(namespace, name, type.equals("custom")));
            }
        }
    }
}
