package dev.autoresearch.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Mono;

/**
 * MCP's stdio transport. The SDK's own does not act on a cancellation, and goes deaf without a word at a line that it
 * cannot parse or at the end of its input.
 */
final class Pipes implements McpServerTransportProvider, McpServerTransport {
    private static final String UNREADABLE =
            "{\"jsonrpc\":\"2.0\",\"id\":null,\"error\":{\"code\":-32700,\"message\":\"That line is no JSON-RPC message\"}}";

    private final McpJsonMapper json;
    private final OutputStream output;
    private final Map<String, Disposable> unanswered = new ConcurrentHashMap<>();
    private @Nullable McpServerSession session;

    Pipes(McpJsonMapper json, OutputStream output) {
        this.json = json;
        this.output = output;
    }

    /** Returns when the client has closed its end. */
    void listen(InputStream input) throws IOException {
        var lines = new BufferedReader(new InputStreamReader(input, UTF_8));
        try {
            for (String line; (line = lines.readLine()) != null; ) {
                if (!line.isBlank()) {
                    receive(line);
                }
            }
        } finally {
            close();
        }
    }

    private void receive(String line) throws IOException {
        JSONRPCMessage message;
        try {
            message = McpSchema.deserializeJsonRpcMessage(json, line);
        } catch (IOException | RuntimeException e) {
            write(UNREADABLE);
            return;
        }
        if (message instanceof JSONRPCNotification notice
                && notice.method().equals("notifications/cancelled")
                && notice.params() instanceof Map<?, ?> params) {
            unanswered
                    .getOrDefault(String.valueOf(params.get("requestId")), Disposables.disposed())
                    .dispose();
            return;
        }
        Mono<Void> handling = Objects.requireNonNull(session).handle(message).onErrorComplete();
        if (message instanceof JSONRPCRequest request) {
            String id = request.id().toString();
            Disposable.Swap work = Disposables.swap();
            unanswered.put(id, work);
            work.update(
                    handling.doFinally(signal -> unanswered.remove(id, work)).subscribe());
        } else {
            handling.subscribe();
        }
    }

    private synchronized void write(String message) throws IOException {
        output.write((message + "\n").getBytes(UTF_8));
        output.flush();
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session = factory.create(this);
    }

    @Override
    public Mono<Void> sendMessage(JSONRPCMessage message) {
        return Mono.fromCallable(() -> {
                    write(json.writeValueAsString(message));
                    return message;
                })
                .then();
    }

    @Override
    public Mono<Void> notifyClients(String method, Object params) {
        return Objects.requireNonNull(session).sendNotification(method, params);
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return json.convertValue(data, type);
    }

    @Override
    public List<String> protocolVersions() {
        return McpServerTransportProvider.super.protocolVersions();
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.fromRunnable(this::close);
    }

    @Override
    public void close() {
        unanswered.values().forEach(Disposable::dispose);
    }
}
