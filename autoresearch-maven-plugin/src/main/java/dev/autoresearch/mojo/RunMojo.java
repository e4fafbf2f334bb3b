package dev.autoresearch.mojo;

import dev.autoresearch.dashboard.Dashboard;
import dev.autoresearch.git.Repository;
import dev.autoresearch.loop.Ending;
import dev.autoresearch.loop.RunGoal;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.process.ProcessRunner;
import java.time.Clock;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * Starts or resumes the experiment loop. Each change that obeys the policy, is measurably better and passes the tests
 * becomes a commit on an autoresearch/ branch. Your checkout is never changed.
 */
@Mojo(name = "run", aggregator = true, threadSafe = true)
public final class RunMojo extends ServingMojo {
    /** What to improve, in place of the policy's goal. Each goal has its own session and branch. */
    @Parameter(property = "autoresearch.goal")
    private @Nullable String goal;

    /** How many runs the whole session may use, in place of the policy's stop.maxRuns. */
    @Parameter(property = "autoresearch.maxRuns")
    private @Nullable Integer maxRuns;

    /** How many minutes the whole session may run, in place of the policy's stop.maxMinutes. */
    @Parameter(property = "autoresearch.maxMinutes")
    private @Nullable Double maxMinutes;

    /** Who proposes changes, in place of the policy's agent: builtin, claude, codex, gemini, opencode or pi. */
    @Parameter(property = "autoresearch.agent")
    private @Nullable String agent;

    /** How many branches a fork round has, in place of the policy's forks.count; 0 for no rounds. */
    @Parameter(property = "autoresearch.forks")
    private @Nullable Integer forks;

    /** Serves the dashboard while the session runs. A pause then waits to be resumed, and does not end Maven. */
    @Parameter(property = "autoresearch.dashboard")
    private boolean dashboard;

    @Inject
    public RunMojo(RepositorySystem repositories) {
        super(repositories);
    }

    @Override
    void run() throws MojoFailureException {
        RunRequest request =
                request(repositories, new RunRequest.Overrides(profile, goal, maxRuns, maxMinutes, agent, forks));
        RunGoal loop = new RunGoal(request, console(), Clock.systemUTC());
        Ending ending = dashboard ? runWatched(loop) : loop.run();
        if (ending.stop().reason().failsBuild()) {
            throw new MojoFailureException("\n" + ending.summary());
        }
        console().info("\n" + ending.summary());
    }

    private Ending runWatched(RunGoal loop) {
        try (ProcessRunner runner = new ProcessRunner();
                Repository repository = Repository.open(runner, loop.request().project());
                Dashboard page = serve(repository, Optional.empty())) {
            return page.attend(loop::run, console());
        }
    }
}
