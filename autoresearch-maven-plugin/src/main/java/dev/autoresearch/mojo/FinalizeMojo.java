package dev.autoresearch.mojo;

import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.review.FinalizeGoal;
import java.nio.file.Path;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * Turns a session's kept commits into independent branches for review. Each is audited, built and measured by itself,
 * and gets a pull request text. Nothing is pushed, and your checkout is never changed.
 */
@Mojo(name = "finalize", aggregator = true, threadSafe = true)
public final class FinalizeMojo extends GoalMojo {
    private final RepositorySystem repositories;

    /** The goal whose session to finalize, in place of the policy's. */
    @Parameter(property = "autoresearch.goal")
    private @Nullable String goal;

    /** The profile of the policy under which the session ran. */
    @Parameter(property = "autoresearch.profile")
    private @Nullable String profile;

    /** How far each branch is built: test, package, integration-test or verify. */
    @Parameter(property = "autoresearch.phase", defaultValue = FinalizeGoal.DEFAULT_PHASE)
    private String phase = FinalizeGoal.DEFAULT_PHASE;

    @Inject
    public FinalizeMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    void run() {
        var request = request(repositories, new RunRequest.Overrides(profile, goal, null, null, null, null));
        console()
                .info("\n"
                        + new FinalizeGoal(request, phase, console())
                                .run()
                                .summary(Path.of("").toAbsolutePath()));
    }
}
