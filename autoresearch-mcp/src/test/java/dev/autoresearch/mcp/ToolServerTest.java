package dev.autoresearch.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ToolServerTest {
    private static final String CATALOGUE = """
            [{"name": "echo", "inputSchema": {"type": "object"}}, {"name": "hang", "inputSchema": {"type": "object"}}]""";

    private final CountDownLatch interrupted = new CountDownLatch(1);
    private OutputStream requests;
    private BufferedReader responses;
    private FutureTask<Void> serving;

    @BeforeEach
    void connect() throws IOException {
        Pipe in = Pipe.open();
        Pipe out = Pipe.open();
        requests = Channels.newOutputStream(in.sink());
        responses = new BufferedReader(Channels.newReader(out.source(), UTF_8));
        serving = new FutureTask<>(() -> {
            new ToolServer("test", "1", "Be brief.", CATALOGUE, this::call)
                    .serve(Channels.newInputStream(in.source()), Channels.newOutputStream(out.sink()));
            return null;
        });
        new Thread(serving).start();
        send("'id':0,'method':'initialize','params':{'protocolVersion':'2025-06-18','capabilities':{},"
                + "'clientInfo':{'name':'test','version':'1'}}");
        assertThat(responses.readLine()).contains("2025-06-18", "Be brief.");
        send("'method':'notifications/initialized'");
    }

    @AfterEach
    void endsWithItsInput() throws Exception {
        requests.close();
        serving.get();
    }

    @Test
    void textOfAnyScriptStaysOnOneLine() throws IOException {
        send("'id':1,'method':'tools/call','params':{'name':'echo','arguments':{'text':'µs\\n漢'}}");
        assertThat(responses.readLine()).contains("\"id\":1", "µs\\n漢");
    }

    @Test
    void aCancelledCallIsInterruptedAndNeverAnswered() throws Exception {
        send("'id':'a','method':'tools/call','params':{'name':'hang','_meta':{'progressToken':7}}");
        assertThat(responses.readLine()).contains("notifications/progress", "\"progressToken\":7", "Working");
        send("'id':1,'method':'tools/call','params':{'name':'echo'}");
        assertThat(responses.readLine()).contains("\"id\":1");

        send("'method':'notifications/cancelled','params':{'requestId':'a'}");
        interrupted.await();
        send("'id':2,'method':'ping'");
        assertThat(responses.readLine()).contains("\"id\":2");
    }

    @Test
    void whatItCannotUnderstandGetsAnErrorAndLeavesItListening() throws IOException {
        requests.write("\r\nnot json\r\n".getBytes(UTF_8));
        assertThat(responses.readLine()).contains("-32700");
        send("'id':1,'method':'server/discover'");
        assertThat(responses.readLine()).contains("-32601");
        send("'id':2,'method':'tools/call','params':{'name':'absent'}");
        assertThat(responses.readLine()).contains("-32602", "absent");
        send("'id':3,'method':'tools/list'");
        assertThat(responses.readLine()).contains("echo", "hang");
    }

    private Tools.Result call(String tool, Map<String, Object> arguments, Consumer<String> progress)
            throws InterruptedException {
        progress.accept("Working");
        if (tool.equals("hang")) {
            try {
                new CountDownLatch(1).await();
            } finally {
                interrupted.countDown();
            }
        }
        return new Tools.Result(String.valueOf(arguments.get("text")), false);
    }

    private void send(String members) throws IOException {
        requests.write(
                ("{'jsonrpc':'2.0'," + members + "}\n").replace('\'', '"').getBytes(UTF_8));
    }
}
