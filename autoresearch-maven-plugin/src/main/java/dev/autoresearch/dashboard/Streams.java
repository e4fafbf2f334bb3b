package dev.autoresearch.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.sun.net.httpserver.HttpExchange;
import dev.autoresearch.overview.OverviewJson;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The server-sent event streams of the open pages. */
final class Streams {
    static final int MOST = 16;

    /** The system's file watchers take seconds on macOS, and miss network folders. A look costs two system calls. */
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(40);

    /** Lets each side see that the other has gone. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(5);

    private final Feeds feeds;
    private final Controls controls;
    private final Semaphore places = new Semaphore(MOST);
    private volatile boolean closing;

    Streams(Feeds feeds, Controls controls) {
        this.feeds = feeds;
        this.controls = controls;
    }

    void serve(HttpExchange exchange, String session, String cursor) throws IOException {
        if (!places.tryAcquire()) {
            throw new Refusal(503, "This dashboard is open in " + MOST + " places already. Close one.");
        }
        try {
            feeds.searchEverywhere();
            exchange.getResponseHeaders().set("Content-Type", "text/event-stream; charset=utf-8");
            exchange.sendResponseHeaders(200, 0);
            stream(new Subscriber(feeds, controls, session, cursor), exchange.getResponseBody());
        } finally {
            places.release();
        }
    }

    /** Gives each page the session's last lines, and tells it not to come back. */
    void finish() {
        closing = true;
        try {
            if (places.tryAcquire(MOST, 1, TimeUnit.SECONDS)) {
                places.release(MOST);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void stream(Subscriber subscriber, OutputStream out) throws IOException {
        long sent = System.nanoTime();
        boolean last = false;
        while (!last && !Thread.currentThread().isInterrupted()) {
            last = closing;
            JsonObject message = subscriber.news(last);
            if (!message.isEmpty() || System.nanoTime() - sent > HEARTBEAT.toNanos()) {
                message.addProperty("now", System.currentTimeMillis());
                out.write(("data: " + OverviewJson.text(message) + "\n\n").getBytes(UTF_8));
                out.flush();
                sent = System.nanoTime();
            }
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
        }
    }
}
