package dev.autoresearch.mojo;

import dev.autoresearch.dashboard.Dashboard;
import dev.autoresearch.git.Repository;
import dev.autoresearch.overview.Catalogue;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** Serves a live page of the repository's sessions, from which they can be paused, stopped and steered. */
@Mojo(name = "dashboard", aggregator = true, requiresProject = false, threadSafe = true)
public final class DashboardMojo extends ServingMojo {
    /** The goal whose session to show first, in place of the one that is running or was written last. */
    @Parameter(property = "autoresearch.goal")
    private @Nullable String goal;

    /** The session to show first, by its name in the page's menu. */
    @Parameter(property = "autoresearch.session")
    private @Nullable String sessionName;

    @Inject
    public DashboardMojo(RepositorySystem repositories) {
        super(repositories);
    }

    @Override
    void run() {
        try (ProcessRunner runner = new ProcessRunner();
                Repository repository = Repository.open(runner, Path.of(session.getExecutionRootDirectory()))) {
            boolean named = goal != null || sessionName != null;
            Dashboard dashboard =
                    serve(repository, named ? new Catalogue(repository).pick(sessionName, goal) : Optional.empty());
            try (dashboard) {
                console().info("Press Ctrl-C to close it. Sessions are not affected.");
                Thread.sleep(Long.MAX_VALUE);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
