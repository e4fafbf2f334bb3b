package dev.autoresearch.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.driven.Order;
import dev.autoresearch.driven.Order.Kind;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.mcp.Tools.Result;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A shell script stands in for the host. */
class RelayTest {
    private final ProcessRunner runner = new ProcessRunner();

    @TempDir
    Path folder;

    @AfterEach
    void endChildren() {
        runner.close();
    }

    @Test
    void callsAtOnceShareOneOrder() throws Exception {
        Relay relay = hostedBy("""
                read order; echo 'autoresearch/PROGRESS>Building'
                until [ -f go ]; do echo "autoresearch/PROGRESS>$((n = n + 1))"; sleep 0.05; done
                echo 'autoresearch/TEXT>first'; echo 'autoresearch/ANSWER>'
                read order; echo "autoresearch/TEXT>$order"; echo 'autoresearch/ANSWER>'""");
        FutureTask<Result> first = waiting(relay, Kind.INIT);
        FutureTask<Result> second = waiting(relay, Kind.RUN);
        Files.createFile(folder.resolve("go"));

        assertThat(first.get().text()).isEqualTo("first");
        assertThat(second.get().text()).startsWith("This call started nothing").endsWith("first");
        assertThat(call(relay, Kind.LOG).text()).contains("LOG");
    }

    @Test
    void aHostThatCrashesIsQuotedWithoutSecretsAndCanBeStartedAgain() throws Exception {
        Relay relay = hostedBy("echo started >> starts; echo '[ERROR] No POM, " + CostProject.token() + "'; exit 1");
        Result result = call(relay, Kind.INIT);
        assertThat(result.isError()).isTrue();
        assertThat(result.text())
                .contains("exited with 1", "No POM", "\nStop: ")
                .doesNotContain(CostProject.token());

        assertThat(call(relay, Kind.RUN)).isEqualTo(result);
        call(relay, Kind.INIT);
        assertThat(Files.readAllLines(folder.resolve("starts"))).hasSize(2);
    }

    private Relay hostedBy(String script) {
        return new Relay(runner, List.of("sh", "-c", script), folder);
    }

    private static Result call(Relay relay, Kind kind) throws InterruptedException {
        return relay.pass(new Order(kind, ""), new Caller(kind.name(), Duration.ofMinutes(1), progress -> {}));
    }

    private static FutureTask<Result> waiting(Relay relay, Kind kind) throws InterruptedException {
        CountDownLatch heard = new CountDownLatch(1);
        Caller caller = new Caller(kind.name(), Duration.ofMinutes(1), progress -> heard.countDown());
        FutureTask<Result> call = new FutureTask<>(() -> relay.pass(new Order(kind, ""), caller));
        new Thread(call).start();
        heard.await();
        return call;
    }
}
