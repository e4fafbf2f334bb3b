package dev.autoresearch.mojo;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.autoresearch.loop.ForkGoal;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.time.Clock;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.eclipse.aether.RepositorySystem;

/**
 * Runs one branch of a fork round for a session on another machine, which starts this through its forks.launcher. The
 * job comes on standard input, and the result goes to standard output.
 */
@Mojo(name = "fork", aggregator = true, requiresProject = false, threadSafe = true)
public final class ForkMojo extends GoalMojo {
    private final RepositorySystem repositories;

    @Inject
    public ForkMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    void run() {
        var goal = new ForkGoal(
                OfflineMavens.like(session), new MavenArtifacts(repositories, session), console(), Clock.systemUTC());
        goal.run(new BufferedReader(new InputStreamReader(System.in, US_ASCII)).lines())
                .lines()
                .forEach(System.out::println);
    }
}
