package dev.autoresearch.mcp;

import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator.ValidationResponse;
import io.modelcontextprotocol.server.McpAsyncServerExchange;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ProgressNotification;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/**
 * An MCP server that offers tools and nothing else.
 *
 * @param catalogue a JSON array of tools, as {@code tools/list} gives them
 */
public record ToolServer(String name, String version, String instructions, String catalogue, Tools tools) {

    /** Answers one client, until it closes the input. */
    public void serve(InputStream input, OutputStream output) throws IOException {
        McpJsonMapper json = McpJsonDefaults.getMapper();
        Pipes pipes = new Pipes(json, output);
        var server = McpServer.async(pipes)
                .serverInfo(name, version)
                .instructions(instructions)
                .capabilities(ServerCapabilities.builder().tools(false).build())
                .jsonMapper(json)
                // The tools read their own arguments, and a schema validator is slow to load.
                .validateToolInputs(false)
                .jsonSchemaValidator((schema, content) -> ValidationResponse.asValid(""));
        for (Tool tool : json.readValue(catalogue, Tool[].class)) {
            server.toolCall(tool, this::call);
        }
        server.build();
        pipes.listen(input);
    }

    private Mono<CallToolResult> call(McpAsyncServerExchange client, CallToolRequest request) {
        return Mono.fromCallable(() -> {
                    try {
                        Tools.Result result = tools.call(
                                request.name(),
                                Objects.requireNonNullElse(request.arguments(), Map.of()),
                                progressOf(client, request));
                        return CallToolResult.builder()
                                .addTextContent(result.text())
                                .isError(result.isError())
                                .build();
                    } catch (InterruptedException cancelled) {
                        // A cancelled request gets no response.
                        return null;
                    }
                })
                .subscribeOn(Schedulers.boundedElastic());
    }

    private static Consumer<String> progressOf(McpAsyncServerExchange client, CallToolRequest request) {
        Object token = request.progressToken();
        AtomicInteger sent = new AtomicInteger();
        return message -> {
            if (token != null) {
                client.progressNotification(ProgressNotification.builder(token, sent.incrementAndGet())
                                .message(message)
                                .build())
                        .onErrorComplete()
                        .subscribe();
            }
        };
    }
}
