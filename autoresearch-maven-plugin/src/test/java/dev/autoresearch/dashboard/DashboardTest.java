package dev.autoresearch.dashboard;

import static dev.autoresearch.overview.WrittenSession.REDACTOR;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.autoresearch.git.Repository;
import dev.autoresearch.git.ScratchRepository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.overview.WrittenSession;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.ProcessRunner;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class DashboardTest {
    private static final String SESSION = "?session=parse-faster";

    private final ProcessRunner runner = new ProcessRunner();
    private final List<Socket> sockets = new ArrayList<>();
    private WrittenSession session;
    private Repository repository;
    private Dashboard dashboard;
    private URI page;

    @BeforeEach
    void serve(@TempDir Path home) {
        Path root = ScratchRepository.create(home).write(".auto/log.jsonl", "").root();
        session = new WrittenSession(root, "Parse faster").baseline().keep("First", 900);
        repository = Repository.open(runner, root);
        dashboard = new Dashboard(repository, REDACTOR, Address.LOOPBACK, Optional.empty());
        page = URI.create(dashboard.url());
    }

    @AfterEach
    void close() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
        dashboard.close();
        repository.close();
        runner.close();
    }

    @Test
    void admitsOnlyTheTokenUnderItsOwnNameFromItsOwnPage() throws IOException {
        String host = "Host: " + page.getAuthority();
        assertThat(page.getHost()).isEqualTo("127.0.0.1");
        assertThat(ask("GET ", ""))
                .startsWith("200")
                .contains("default-src 'none'", "frame-ancestors 'none'")
                .doesNotContain("unsafe-");
        assertThat(raw("GET " + page.getPath(), "Host: localhost:1234")).startsWith("200");
        assertThat(raw("GET " + page.getPath().replaceFirst("/$", ""), host)).startsWith("307");

        assertThat(raw("GET /", host)).startsWith("403").doesNotContain(page.getPath());
        assertThat(raw("GET /" + "0".repeat(32) + "/events", host)).startsWith("403");
        assertThat(raw("GET " + page.getPath(), "Host: localhost.other.invalid"))
                .startsWith("403");
        assertThat(raw("POST " + page.getPath() + "pause" + SESSION, host + "\r\nOrigin: http://other.invalid"))
                .startsWith("403");
        assertThat(ask("GET pause" + SESSION, "")).startsWith("404");
        assertThat(session.source().state().isPaused()).isFalse();
    }

    @Test
    void controlsReachOnlyASessionThatCanRun() throws IOException {
        assertThat(ask("POST pause" + SESSION, "")).startsWith("200");
        assertThat(session.source().state().isPaused()).isTrue();
        assertThat(ask("POST resume" + SESSION, ""))
                .endsWith("The pause is lifted. Go on with the command that began this session.");
        assertThat(session.source().state().isPaused()).isFalse();

        assertThat(ask("POST steer" + SESSION, "Größe zuerst")).startsWith("200");
        assertThat(ask("POST steer" + SESSION, "x".repeat(20_000))).startsWith("413");
        assertThat(Files.readString(session.folder().steering())).isEqualTo("Größe zuerst\n");
        ask("POST steer" + SESSION, " ");
        assertThat(session.folder().steering()).doesNotExist();

        assertThat(ask("POST stop" + SESSION, "")).startsWith("409");
        assertThat(session.folder().stopRequest()).doesNotExist();
        assertThat(ask("POST steer?session=.auto/log.jsonl", "note")).startsWith("409");
        assertThat(ask("POST steer?session=../..", "note")).startsWith("404");
        assertThat(ask("GET run" + SESSION + "&index=2", "")).startsWith("404");
        assertThat(repository.root().resolve(".auto").toFile().list()).containsExactly("log.jsonl");
    }

    @Test
    void sendsOnlyWhatIsNewAlsoAfterAReconnection() throws IOException {
        Iterator<JsonObject> events = events("");
        JsonObject first = events.next();
        assertThat(first.getAsJsonArray("rows")).hasSize(2);

        Folders.write(session.folder().output(), "a line\nhalf a");
        JsonObject output = events.next();
        assertThat(output.keySet()).containsExactlyInAnyOrder("output", "now");
        assertThat(output.get("output").getAsString()).isEqualTo("a line\n");

        session.lose("Second", "no-gain", 950);
        JsonObject second = events.next();
        assertThat(second.getAsJsonArray("rows")).singleElement().asString().contains("Second");
        assertThat(second.getAsJsonObject("parts").keySet())
                .contains("standing")
                .doesNotContain("goal", "sessions");

        JsonObject resumed = events(first.get("cursor").getAsString()).next();
        assertThat(resumed.has("fresh")).isFalse();
        assertThat(resumed.get("rows")).isEqualTo(second.get("rows"));
        assertThat(events("another.1").next().getAsJsonArray("rows")).hasSize(3);
    }

    @Test
    void turnsAwayOnePageTooMany() throws IOException {
        for (int i = 0; i < Streams.MOST; i++) {
            events("").next();
        }

        assertThat(ask("GET events", "")).startsWith("503");
        assertThat(ask("POST pause" + SESSION, "")).startsWith("200");
    }

    @Test
    void aRequestThatNeverEndsLosesItsThread() throws Exception {
        CompletableFuture<Boolean> interrupted = new CompletableFuture<>();
        try (Attendants attendants = new Attendants(Duration.ofMillis(20))) {
            attendants.execute(() -> {
                try {
                    Thread.sleep(30_000);
                    interrupted.complete(false);
                } catch (InterruptedException e) {
                    interrupted.complete(true);
                }
            });
            assertThat(interrupted.get()).isTrue();
        }
    }

    @Test
    void aPortInUseIsExplained() {
        assertThatThrownBy(() -> new Address(null, page.getPort()).listen())
                .isInstanceOf(UserError.class)
                .hasMessageContaining("-Dautoresearch.port");
    }

    @Test
    void anAddressForEveryNetworkIsNamedByThoseThatABrowserCanUse() {
        List<String> origins = new Address("0.0.0.0", 0).origins(new InetSocketAddress(8123));

        assertThat(origins).startsWith("http://127.0.0.1:8123").noneMatch(origin -> origin.contains("0.0.0.0:"));
        assertThat(new Address("::1", 0).origins(new InetSocketAddress(InetAddress.getLoopbackAddress(), 8123)))
                .containsExactly("http://[::1]:8123");
    }

    @Test
    void anInvitationDrawsAQrCodeWithItsFinderInTheCorner() {
        Invitation invitation = Invitation.to(dashboard.url());

        assertThat(invitation.path())
                .startsWith("M0 0h1v1h-1zM1 0h")
                .contains("M3 3h", "M" + (invitation.size() - 1) + " 0h")
                .doesNotContain("M1 1h", "M7 0h");
    }

    private Iterator<JsonObject> events(String after) throws IOException {
        Socket socket = send("GET " + page.getPath() + "events?after=" + after, "Host: localhost", "");
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                .lines()
                .filter(line -> line.startsWith("data: "))
                .map(line -> JsonParser.parseString(line.substring("data: ".length()))
                        .getAsJsonObject())
                .iterator();
    }

    private String ask(String request, String body) throws IOException {
        return replyOn(send(request.replace(" ", " " + page.getPath()), "Host: localhost", body));
    }

    private String raw(String request, String headers) throws IOException {
        return replyOn(send(request, headers, ""));
    }

    /** The JDK's own client refuses to send another Host. Under HTTP/1.0, replies are not cut into chunks. */
    private Socket send(String request, String headers, String body) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), page.getPort());
        sockets.add(socket);
        socket.setSoTimeout(30_000);
        String text = "%s HTTP/1.0\r\n%s\r\nContent-Length: %s\r\n\r\n%s"
                .formatted(request, headers, body.getBytes(UTF_8).length, body);
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return socket;
    }

    private static String replyOn(Socket socket) throws IOException {
        return new String(socket.getInputStream().readAllBytes(), UTF_8).substring("HTTP/1.1 ".length());
    }
}
