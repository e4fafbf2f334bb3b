package dev.autoresearch.mojo;

import dev.autoresearch.init.InitGoal;
import dev.autoresearch.init.InitRequest;
import dev.autoresearch.loop.RunRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * Finds something to measure, tries it, and writes a first autoresearch.yaml. It overwrites nothing, and asks questions
 * only on a terminal.
 */
@Mojo(name = "init", aggregator = true, threadSafe = true)
public final class InitMojo extends GoalMojo {
    private final RepositorySystem repositories;

    /** What should get better, in a few words. */
    @Parameter(property = "autoresearch.goal")
    private @Nullable String goal;

    /** The JMH benchmarks to measure, as an include pattern. */
    @Parameter(property = "autoresearch.jmh")
    private @Nullable String jmh;

    /** The tests to time, as for -Dtest. */
    @Parameter(property = "autoresearch.surefire")
    private @Nullable String surefire;

    /** A shell command that prints METRIC name=value. It needs metric and direction. */
    @Parameter(property = "autoresearch.command")
    private @Nullable String command;

    /** The name that the command prints; or allocated_bytes, for JMH. */
    @Parameter(property = "autoresearch.metric")
    private @Nullable String metric;

    /** Which way the command's metric is better: lower or higher. */
    @Parameter(property = "autoresearch.direction")
    private @Nullable String direction;

    /** A method, such as CsvParser.parse, for which to begin a JMH benchmark in src/jmh/java. */
    @Parameter(property = "autoresearch.skeleton")
    private @Nullable String skeleton;

    /** The coding agent to name in the policy. Without it, the built-in proposer is used, which costs nothing. */
    @Parameter(property = "autoresearch.agent")
    private @Nullable String agent;

    /** Arguments that every build needs, with spaces between them. They become the policy's build.args. */
    @Parameter(property = "autoresearch.buildArgs")
    private @Nullable String buildArgs;

    @Inject
    public InitMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    void run() {
        var project = request(repositories, RunRequest.Overrides.NONE);
        var request = new InitRequest(
                goal,
                jmh,
                surefire,
                command,
                metric,
                direction,
                skeleton,
                agent,
                buildArgs == null || buildArgs.isBlank()
                        ? List.of()
                        : List.of(buildArgs.strip().split("\\s+")));
        console().info(new InitGoal(project, Path.of("").toAbsolutePath(), request, this::ask, console()).run());
    }

    private Optional<String> ask(String question) {
        return terminal()
                .map(terminal -> terminal.readLine("%s", question))
                .map(String::strip)
                .filter(answer -> !answer.isEmpty());
    }
}
