package dev.autoresearch.benchmarks;

import dev.autoresearch.build.Artifacts;
import dev.autoresearch.build.MavenLaunch;
import dev.autoresearch.build.ThisPlugin;
import dev.autoresearch.server.ServerCommand;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator.ValidationResponse;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The official Java client, on a server whose sessions real Maven hosts. */
final class McpAgent implements AutoCloseable {
    private final Path project;
    private final List<String> command;
    private @Nullable McpSyncClient client;

    McpAgent(Bench bench, Path project) {
        this.project = project;
        Path work = bench.installation().work();
        var maven = new MavenLaunch(
                bench.mavenHome(),
                Path.of(System.getProperty("java.home")),
                work.resolve("repository"),
                false,
                List.of("-gs", work.resolve("settings.xml").toString()));
        command = ServerCommand.of(Path.of(""), ThisPlugin.version().orElseThrow(), new OwnClassPath(), maven);
    }

    Path project() {
        return project;
    }

    /** Times a new server, from its start to the list of its tools. */
    Duration reconnect() {
        close();
        var server = ServerParameters.builder(command.get(0))
                .args(command.subList(1, command.size()))
                .build();
        long started = System.nanoTime();
        client = McpClient.sync(new StdioClientTransport(server, McpJsonDefaults.getMapper()) {
                    @Override
                    protected ProcessBuilder getProcessBuilder() {
                        return new ProcessBuilder().directory(project.toFile());
                    }
                })
                .jsonSchemaValidator((schema, content) -> ValidationResponse.asValid(""))
                .requestTimeout(Duration.ofMinutes(1))
                .build();
        client.initialize();
        client.listTools();
        return Duration.ofNanos(System.nanoTime() - started);
    }

    Duration call(String tool, Map<String, Object> arguments, String expected) {
        long started = System.nanoTime();
        var result = Objects.requireNonNull(client)
                .callTool(CallToolRequest.builder(tool).arguments(arguments).build());
        Duration time = Duration.ofNanos(System.nanoTime() - started);
        if (!result.content().toString().contains(expected)) {
            throw new IllegalStateException(tool + " answered " + result.content());
        }
        return time;
    }

    @Override
    public void close() {
        if (client != null) {
            client.closeGracefully();
        }
    }

    /** The benchmarks depend on all that the server does. */
    private static final class OwnClassPath implements Artifacts {
        @Override
        public Path file(String coordinates) {
            throw new UnsupportedOperationException(coordinates);
        }

        @Override
        public List<Path> classPath(String coordinates) {
            return List.of(Path.of(System.getProperty("java.class.path")));
        }
    }
}
