package dev.autoresearch.mojo;

import dev.autoresearch.driven.Channel;
import dev.autoresearch.driven.Host;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.policy.UserError;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** Hosts a session that an agent drives. The MCP server starts this goal; to set that up, use the install goal. */
@Mojo(name = "mcp-session", aggregator = true, threadSafe = true)
public final class McpSessionMojo extends GoalMojo {
    private final RepositorySystem repositories;

    /** What to improve, in place of the policy's goal. */
    @Parameter(property = "autoresearch.goal")
    private @Nullable String goal;

    /** The profile of the policy to apply. */
    @Parameter(property = "autoresearch.profile")
    private @Nullable String profile;

    @Inject
    public McpSessionMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    void run() {
        if (System.getenv(Host.MARKER) == null) {
            throw new UserError("Only the MCP server starts this goal. Set that up with mvn autoresearch:install.");
        }
        RunRequest request = request(repositories, new RunRequest.Overrides(profile, goal, null, null, null, null));
        // Maven 4 turns System.out into log lines. This Maven is the server's own, and exiting acts like Ctrl-C.
        new Host(request, new Channel(System.in, new FileOutputStream(FileDescriptor.out), () -> System.exit(0)))
                .serve();
    }
}
