package dev.autoresearch.agent.mock;

import static dev.autoresearch.agent.mock.Wire.GSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.util.stream.Collectors.joining;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.ToNumberPolicy;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A model on loopback that plays a script, whose last turn repeats. A request that offers no tools is a program's own
 * aside, such as for a title, and takes no turn.
 */
final class MockModel {
    /** Free, since the network namespace holds nothing else. */
    private static final int PORT = 18080;

    static final String URL = "http://127.0.0.1:" + PORT;

    private final List<Turn> script;
    private final Path log;
    private int played;

    private MockModel(List<Turn> script, Path log) {
        this.script = script;
        this.log = log;
    }

    /** Serves for as long as a command runs. The arguments are the script's file, the log's file, and the command. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Turn[] script = new GsonBuilder()
                .setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE)
                .create()
                .fromJson(Files.readString(Path.of(args[0])), Turn[].class);
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), PORT), 0);
        server.createContext("/", new MockModel(List.of(script), Path.of(args[1]))::answer);
        server.start();
        System.exit(new ProcessBuilder(List.of(args).subList(2, args.length))
                .inheritIO()
                .start()
                .waitFor());
    }

    private void answer(HttpExchange http) throws IOException {
        String path = http.getRequestURI().getPath();
        String body = new String(http.getRequestBody().readAllBytes(), UTF_8);
        Optional<Wire> wire = Wire.at(path);
        if (wire.isEmpty() || body.isEmpty()) {
            send(http, 404, "application/json", "{}");
            return;
        }
        JsonObject request = GSON.fromJson(body, JsonObject.class);
        String model = request.has("model") ? request.get("model").getAsString() : path.replaceAll(".*/|:.*", "");
        List<Tool> tools = Tool.offeredIn(request);
        Turn turn = Turn.say("{}");
        if (!tools.isEmpty()) {
            turn = script.get(Math.min(played++, script.size() - 1));
            var exchange = new Exchange(model, tools.stream().map(Tool::name).toList(), body);
            Files.writeString(log, GSON.toJson(exchange) + "\n", APPEND);
        }
        pause();
        if (turn.status() != 200) {
            send(http, turn.status(), "application/json", GSON.toJson(wire.get().error(turn)));
            return;
        }
        List<Map<String, ?>> events = wire.get().events(turn, Tool.named(turn.tool(), tools), model, played);
        if (path.endsWith(":generateContent")) {
            send(http, 200, "application/json", GSON.toJson(events.get(0)));
        } else {
            send(
                    http,
                    200,
                    "text/event-stream",
                    events.stream().map(MockModel::framed).collect(joining()));
        }
    }

    /** No real model answers at once, and a limit has to be able to take effect between two turns. */
    private static void pause() throws IOException {
        try {
            Thread.sleep(200);
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }

    private static String framed(Map<String, ?> event) {
        return (event.containsKey("type") ? "event: " + event.get("type") + "\n" : "") + "data: " + GSON.toJson(event)
                + "\n\n";
    }

    private static void send(HttpExchange http, int status, String type, String body) throws IOException {
        byte[] bytes = body.getBytes(UTF_8);
        http.getResponseHeaders().set("Content-Type", type);
        http.sendResponseHeaders(status, bytes.length);
        try (http) {
            http.getResponseBody().write(bytes);
        }
    }
}
