package dev.autoresearch.loop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.sun.net.httpserver.HttpServer;
import dev.autoresearch.journal.History;
import dev.autoresearch.policy.stop.StopReason;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EndNoticeTest {
    private final EndNotice notice =
            new EndNotice("shop", "Tell <!channel> & @all", "autoresearch/tell", new History(), StopReason.OFF_LIMITS);
    private final Sessions console = new Sessions();
    private final List<String> received = new CopyOnWriteArrayList<>();
    private HttpServer server;

    @BeforeEach
    void listen() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/hook", exchange -> {
            received.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.sendResponseHeaders(204, -1);
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void postsTheEndingWithTheGoalAsMereText() {
        notice.send(console, address("/hook"));

        assertThat(received).hasSize(1);
        JsonObject body = JsonParser.parseString(received.get(0)).getAsJsonObject();
        assertThat(body.get("text").getAsString())
                .isEqualTo(
                        "autoresearch in shop stopped (off-limits): Tell &lt;!channel&gt; &amp; (at)all. 0 runs, 0 kept.");
        assertThat(body.get("failed").getAsBoolean()).isTrue();
        assertThat(console.printed()).isEmpty();
    }

    @Test
    void aFailureIsAWarningThatKeepsTheAddressToItself() {
        notice.send(console, address("/private-path"));
        notice.send(console, "private-path without a scheme");

        assertThat(console.printed())
                .contains("the webhook answered 404", "not an http or https address", "AR_NOTIFY_WEBHOOK")
                .doesNotContain("private-path");
    }

    private String address(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }
}
