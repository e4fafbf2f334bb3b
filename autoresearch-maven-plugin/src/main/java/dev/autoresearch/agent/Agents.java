package dev.autoresearch.agent;

import dev.autoresearch.policy.AgentSettings;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.sandbox.Sandbox;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** Makes the agent that the settings name. */
public final class Agents {
    private Agents() {}

    /**
     * Throws a {@link UserError} if they name none, since no paid agent is used unasked.
     *
     * @param policy says which paths an agent is to be kept from writing
     * @param withHistory whether the agent may read the repository's objects
     * @param notices told when a call has to wait
     */
    public static Agent of(
            AgentSettings settings,
            Policy policy,
            Sandbox sandbox,
            ProcessRunner runner,
            boolean withHistory,
            Consumer<String> notices) {
        if (settings.isBuiltin()) {
            throw new UserError("This needs a coding agent, and builtin is none. Name one with -Dautoresearch.agent="
                    + "claude (or codex, gemini, opencode, pi), or in the policy as agent.use or agent.command.");
        }
        Program program = new Program(settings, policy, sandbox, runner, withHistory, User.current());
        return new PatientAgent(program::attempt, time -> sleep(time, runner), notices);
    }

    /** Finds a missing program without starting anything, so that nobody waits for a baseline to hear of it. */
    public static Optional<Stop> whyUnusable(AgentSettings settings) {
        return whyUnusable(settings, User.current());
    }

    static Optional<Stop> whyUnusable(AgentSettings settings, User user) {
        if (settings.isBuiltin() || settings.command() != null) {
            return Optional.empty();
        }
        Preset preset = Preset.of(settings);
        return user.find(preset.name()).isPresent()
                ? Optional.empty()
                : Optional.of(new Stop(
                        StopReason.AGENT_FAILED,
                        preset.name() + " is not on the PATH.",
                        "Install it, and run again: " + preset.install()));
    }

    /** Whether a session that has this PATH would find the program. */
    public static boolean isOn(String searchPath, String program) {
        return User.current().withSearchPath(searchPath).find(program).isPresent();
    }

    private static void sleep(Duration time, ProcessRunner runner) {
        try {
            for (long end = System.nanoTime() + time.toNanos(); System.nanoTime() - end < 0; ) {
                if (runner.isClosed()) {
                    throw new CancellationException("The session ended during a wait");
                }
                Thread.sleep(100);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted during a wait");
        }
    }
}
