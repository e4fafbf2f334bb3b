package dev.autoresearch.mojo;

import dev.autoresearch.loop.Ending;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.playbook.Order;
import dev.autoresearch.playbook.PlaybookGoal;
import dev.autoresearch.policy.stop.StopReason;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** What the goals that run playbooks share. Only a finished playbook passes, since it may be a gate. */
abstract class OrderMojo extends GoalMojo {
    private static final String PREFIX = "autoresearch.";

    private final RepositorySystem repositories;

    /** How many changes the whole session may try, in place of the policy's stop.maxRuns. */
    @Parameter(property = "autoresearch.maxRuns")
    private @Nullable Integer maxRuns;

    /** How many minutes the whole session may run, in place of the policy's stop.maxMinutes. */
    @Parameter(property = "autoresearch.maxMinutes")
    private @Nullable Double maxMinutes;

    /** The coding agent, in place of the policy's: claude, codex, gemini, opencode or pi. */
    @Parameter(property = "autoresearch.agent")
    private @Nullable String agent;

    /** The profile of the policy that bounds the changes. The default is the built-in one, research. */
    @Parameter(property = "autoresearch.profile")
    private @Nullable String profile;

    OrderMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    /** {@code inputs} holds every {@code -Dautoresearch.*} property, and may be added to. */
    abstract Order order(Map<String, String> inputs);

    @Override
    final void run() throws MojoFailureException {
        Properties properties = session.getUserProperties();
        Map<String, String> inputs = new HashMap<>();
        properties.stringPropertyNames().stream()
                .filter(name -> name.startsWith(PREFIX))
                .forEach(name -> inputs.put(name.substring(PREFIX.length()), properties.getProperty(name)));
        RunRequest request =
                request(repositories, new RunRequest.Overrides(profile, null, maxRuns, maxMinutes, agent, null));
        Ending ending = new PlaybookGoal(request, order(inputs), console(), Clock.systemUTC()).run();
        if (ending.stop().reason() != StopReason.DONE) {
            throw new MojoFailureException("\n" + ending.summary());
        }
        console().info("\n" + ending.summary());
    }
}
