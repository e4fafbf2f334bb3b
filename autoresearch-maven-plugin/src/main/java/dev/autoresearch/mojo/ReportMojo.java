package dev.autoresearch.mojo;

import dev.autoresearch.git.Repository;
import dev.autoresearch.loop.SessionGoals;
import dev.autoresearch.overview.Redactor;
import dev.autoresearch.report.ReportGoal;
import java.nio.file.Path;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** Writes a session to target/autoresearch/ as one self-contained page, with Markdown, TSV and JSON beside it. */
@Mojo(name = "report", aggregator = true, requiresProject = false, threadSafe = true)
public final class ReportMojo extends SessionMojo {
    private final RepositorySystem repositories;

    /** The goal whose session to report on, in place of the one that is running or was written last. */
    @Parameter(property = "autoresearch.goal")
    private @Nullable String goal;

    /** The session to report on: its slug, archive/NAME, or the path of another tool's log. */
    @Parameter(property = "autoresearch.session")
    private @Nullable String sessionName;

    /** The profile of the policy whose secret patterns apply. */
    @Parameter(property = "autoresearch.profile")
    private @Nullable String profile;

    @Inject
    public ReportMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    String call(SessionGoals goals) {
        Repository repository = goals.repository();
        Redactor redactor = Redactor.of(repository, profile, new MavenArtifacts(repositories, session));
        return new ReportGoal(repository, redactor)
                .write(sessionName, goal, Path.of(session.getExecutionRootDirectory()));
    }
}
