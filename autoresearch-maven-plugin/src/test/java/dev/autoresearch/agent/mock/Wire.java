package dev.autoresearch.agent.mock;

import com.google.gson.Gson;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The streaming protocols that the five programs speak. Every response counts as 1,000 tokens in and 100 out. */
enum Wire {
    ANTHROPIC_MESSAGES {
        @Override
        List<Map<String, ?>> events(Turn turn, Tool tool, String model, int serial) {
            var block = turn.isCall()
                    ? Map.of("type", "tool_use", "id", "toolu_" + serial, "name", tool.name(), "input", Map.of())
                    : Map.of("type", "text", "text", "");
            var delta = turn.isCall()
                    ? Map.of("type", "input_json_delta", "partial_json", GSON.toJson(turn.arguments()))
                    : Map.of("type", "text_delta", "text", turn.text());
            var usage = Map.of("input_tokens", INPUT, "output_tokens", 1);
            var message = Map.of(
                    "id",
                    "msg_" + serial,
                    "type",
                    "message",
                    "role",
                    "assistant",
                    "model",
                    model,
                    "content",
                    List.of(),
                    "usage",
                    usage);
            var end = Map.of("stop_reason", turn.isCall() ? "tool_use" : "end_turn");
            return List.of(
                    Map.of("type", "message_start", "message", message),
                    Map.of("type", "content_block_start", "index", 0, "content_block", block),
                    Map.of("type", "content_block_delta", "index", 0, "delta", delta),
                    Map.of("type", "content_block_stop", "index", 0),
                    Map.of("type", "message_delta", "delta", end, "usage", Map.of("output_tokens", OUTPUT)),
                    Map.of("type", "message_stop"));
        }

        @Override
        Map<String, ?> error(Turn turn) {
            String type = Map.of(401, "authentication_error", 429, "rate_limit_error")
                    .getOrDefault(turn.status(), "api_error");
            return Map.of("type", "error", "error", Map.of("type", type, "message", turn.text()));
        }
    },

    OPENAI_RESPONSES {
        @Override
        List<Map<String, ?>> events(Turn turn, Tool tool, String model, int serial) {
            var usage = Map.of("input_tokens", INPUT, "output_tokens", OUTPUT, "total_tokens", INPUT + OUTPUT);
            return List.of(
                    Map.of("type", "response.created", "response", Map.of("id", "resp_" + serial)),
                    Map.of("type", "response.output_item.done", "item", item(turn, tool, "call_" + serial)),
                    Map.of("type", "response.completed", "response", Map.of("id", "resp_" + serial, "usage", usage)));
        }

        private Map<String, ?> item(Turn turn, Tool tool, String id) {
            if (!turn.isCall()) {
                var content = List.of(Map.of("type", "output_text", "text", turn.text()));
                return Map.of("type", "message", "role", "assistant", "id", id, "content", content);
            }
            if (tool.freeform()) {
                return Map.of(
                        "type",
                        "custom_tool_call",
                        "call_id",
                        id,
                        "name",
                        tool.name(),
                        "input",
                        turn.arguments().get("input"));
            }
            Map<String, Object> call = new HashMap<>(Map.of(
                    "type",
                    "function_call",
                    "call_id",
                    id,
                    "name",
                    tool.name(),
                    "arguments",
                    GSON.toJson(turn.arguments())));
            if (!tool.namespace().isEmpty()) {
                call.put("namespace", tool.namespace());
            }
            return call;
        }

        @Override
        Map<String, ?> error(Turn turn) {
            return Map.of("error", Map.of("message", turn.text()));
        }
    },

    GEMINI {
        @Override
        List<Map<String, ?>> events(Turn turn, Tool tool, String model, int serial) {
            var part = turn.isCall()
                    ? Map.of("functionCall", Map.of("name", tool.name(), "args", turn.arguments()))
                    : Map.of("text", turn.text());
            var candidate = Map.of("content", Map.of("role", "model", "parts", List.of(part)), "finishReason", "STOP");
            var usage = Map.of(
                    "promptTokenCount", INPUT, "candidatesTokenCount", OUTPUT, "totalTokenCount", INPUT + OUTPUT);
            return List.of(Map.of("candidates", List.of(candidate), "usageMetadata", usage));
        }

        @Override
        Map<String, ?> error(Turn turn) {
            String status =
                    Map.of(401, "UNAUTHENTICATED", 429, "RESOURCE_EXHAUSTED").getOrDefault(turn.status(), "UNKNOWN");
            return Map.of("error", Map.of("code", turn.status(), "message", turn.text(), "status", status));
        }
    };

    static final Gson GSON = new Gson();
    private static final int INPUT = 1000;
    private static final int OUTPUT = 100;

    abstract List<Map<String, ?>> events(Turn turn, Tool tool, String model, int serial);

    abstract Map<String, ?> error(Turn turn);

    static Optional<Wire> at(String path) {
        if (path.endsWith("/messages")) {
            return Optional.of(ANTHROPIC_MESSAGES);
        }
        if (path.endsWith("/responses")) {
            return Optional.of(OPENAI_RESPONSES);
        }
        return path.endsWith("enerateContent") ? Optional.of(GEMINI) : Optional.empty();
    }
}
