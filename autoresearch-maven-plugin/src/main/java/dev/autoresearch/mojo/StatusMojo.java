package dev.autoresearch.mojo;

import dev.autoresearch.loop.SessionGoals;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * Shows each session: its latest runs, its keeps and gain, and whether it is running or why it stopped. Other
 * autoresearch tools' logs are shown too, marked as unverified.
 */
@Mojo(name = "status", aggregator = true, requiresProject = false, threadSafe = true)
public final class StatusMojo extends SessionMojo {
    private final RepositorySystem repositories;

    /** Shows only the session of this goal. */
    @Parameter(property = "autoresearch.goal")
    private @Nullable String goal;

    @Inject
    public StatusMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    String call(SessionGoals goals) {
        return goals.status(goal, new MavenArtifacts(repositories, session));
    }
}
