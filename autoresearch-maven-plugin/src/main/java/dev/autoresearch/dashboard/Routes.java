package dev.autoresearch.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import dev.autoresearch.overview.Diffs;
import dev.autoresearch.overview.OverviewJson;
import dev.autoresearch.overview.Source;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.report.Page;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Answers the page's requests. */
final class Routes {
    private static final int LARGEST_BODY_BYTES = 16 << 10;

    private static final Map<String, String> HEADERS = Map.of(
            "Cache-Control", "no-store",
            "Content-Security-Policy", "frame-ancestors 'none'",
            "Cross-Origin-Resource-Policy", "same-origin",
            // Under no-referrer, some browsers would send our own requests with a null Origin.
            "Referrer-Policy", "same-origin",
            "X-Content-Type-Options", "nosniff");

    private final Gate gate;
    private final Attendants attendants;
    private final Feeds feeds;
    private final Streams streams;
    private final Controls controls;
    private final Diffs diffs;
    private final List<String> networkUrls;
    private final String page = new Page().live();

    Routes(
            Gate gate,
            Attendants attendants,
            Feeds feeds,
            Streams streams,
            Controls controls,
            Diffs diffs,
            List<String> networkUrls) {
        this.gate = gate;
        this.attendants = attendants;
        this.feeds = feeds;
        this.streams = streams;
        this.controls = controls;
        this.diffs = diffs;
        this.networkUrls = networkUrls;
    }

    void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            HEADERS.forEach(exchange.getResponseHeaders()::set);
            try {
                String path = gate.admit(exchange);
                String body = bodyOf(exchange);
                attendants.requestIsComplete();
                route(exchange, path, queryOf(exchange), body);
            } catch (Refusal refusal) {
                reply(exchange, refusal.status(), "text/plain", String.valueOf(refusal.getMessage()));
            } catch (UserError | UncheckedIOException e) {
                reply(exchange, 500, "text/plain", String.valueOf(e.getMessage()));
            }
        }
    }

    private void route(HttpExchange exchange, String path, Map<String, String> query, String body) throws IOException {
        String session = query.getOrDefault("session", "");
        switch (exchange.getRequestMethod() + " " + path) {
            case "GET " -> reply(exchange, 200, "text/html", page);
            case "GET events" -> streams.serve(exchange, session, query.getOrDefault("after", ""));
            case "GET run" -> reply(exchange, feeds.named(session).detail(query.getOrDefault("index", ""), diffs));
            case "GET invitations" ->
                reply(exchange, networkUrls.stream().map(Invitation::to).toList());
            case "POST pause" -> control(exchange, session, controls::pause);
            case "POST resume" -> control(exchange, session, controls::resume);
            case "POST stop" -> control(exchange, session, controls::stop);
            case "POST steer" -> control(exchange, session, source -> controls.steer(source, body));
            default -> throw new Refusal(404, "There is no such page.");
        }
    }

    private void control(HttpExchange exchange, String session, Function<Source, String> action) throws IOException {
        Feed feed = feeds.named(session);
        String outcome = action.apply(feed.source());
        feed.lookAgain();
        reply(exchange, 200, "text/plain", outcome);
    }

    private static String bodyOf(HttpExchange exchange) throws IOException {
        byte[] body = exchange.getRequestBody().readNBytes(LARGEST_BODY_BYTES + 1);
        if (body.length > LARGEST_BODY_BYTES) {
            throw new Refusal(413, "That is longer than " + (LARGEST_BODY_BYTES >> 10) + " KB. Shorten it.");
        }
        return new String(body, UTF_8);
    }

    private static Map<String, String> queryOf(HttpExchange exchange) {
        return Arrays.stream(Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "")
                        .split("&"))
                .map(pair -> pair.split("=", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.toMap(
                        pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8), (first, later) -> first));
    }

    private static void reply(HttpExchange exchange, Object value) throws IOException {
        reply(exchange, 200, "application/json", OverviewJson.text(value));
    }

    private static void reply(HttpExchange exchange, int status, String type, String text) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, -1);
            return;
        }
        byte[] bytes = text.getBytes(UTF_8);
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
    }
}
