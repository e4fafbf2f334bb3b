package dev.autoresearch.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Speaks MCP to a server process, and fails at any line of its output that is not protocol. */
public final class StdioClient implements AutoCloseable {
    private final Process server;
    private final BufferedReader output;
    private final Map<Integer, JsonObject> responses = new HashMap<>();
    private final List<String> progress = new ArrayList<>();
    private int requests;

    public StdioClient(List<String> command, Path folder) throws IOException {
        server = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        output = server.inputReader(UTF_8);
        var unused = server.onExit().orTimeout(10, TimeUnit.MINUTES).whenComplete((ended, late) -> server.destroy());
        Map<String, Object> client = Map.of("name", "test", "version", "1");
        response(request(
                "initialize", Map.of("protocolVersion", "2025-06-18", "capabilities", Map.of(), "clientInfo", client)));
        send(Map.of("jsonrpc", "2.0", "method", "notifications/initialized"));
    }

    /** Waits for as long as the call takes. An error's text begins with {@code ERROR}. */
    public String call(String tool, Map<String, ?> arguments) {
        return result(begin(tool, arguments));
    }

    public String call(String tool) {
        return call(tool, Map.of());
    }

    int begin(String tool, Map<String, ?> arguments) {
        Map<String, Object> patient = new HashMap<>(arguments);
        patient.putIfAbsent("wait_seconds", 600);
        return request(
                "tools/call", Map.of("name", tool, "arguments", patient, "_meta", Map.of("progressToken", tool)));
    }

    String result(int request) {
        JsonObject result = response(request).getAsJsonObject("result");
        return (result.get("isError").getAsBoolean() ? "ERROR " : "")
                + result.getAsJsonArray("content")
                        .get(0)
                        .getAsJsonObject()
                        .get("text")
                        .getAsString();
    }

    void cancel(int request) {
        send(Map.of("jsonrpc", "2.0", "method", "notifications/cancelled", "params", Map.of("requestId", request)));
    }

    void awaitProgress(String start) {
        while (progress.stream().noneMatch(message -> message.startsWith(start))) {
            read();
        }
    }

    ProcessHandle process() {
        return server.toHandle();
    }

    @Override
    public void close() throws IOException {
        server.getOutputStream().close();
        server.onExit().join();
    }

    private int request(String method, Map<String, Object> params) {
        send(Map.of("jsonrpc", "2.0", "id", ++requests, "method", method, "params", params));
        return requests;
    }

    private JsonObject response(int request) {
        while (!responses.containsKey(request)) {
            read();
        }
        return responses.get(request);
    }

    private void send(Map<String, Object> message) {
        try {
            server.getOutputStream().write((new Gson().toJson(message) + "\n").getBytes(UTF_8));
            server.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void read() {
        String line = output.lines().findFirst().orElseThrow(() -> new AssertionError("The server has ended"));
        JsonObject message = JsonParser.parseString(line).getAsJsonObject();
        assertThat(message.get("jsonrpc").getAsString()).isEqualTo("2.0");
        if (message.has("id")) {
            responses.put(message.get("id").getAsInt(), message);
        } else {
            progress.add(message.getAsJsonObject("params").get("message").getAsString());
        }
    }
}
