package dev.autoresearch.agent;

import dev.autoresearch.policy.AgentSettings;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.sandbox.Sandbox;

/** Makes the agent that the settings name. */
public final class Agents {
    private Agents() {}

    /**
     * @param policy says which paths an agent is to be kept from writing
     * @param withHistory whether the agent may read the repository's objects
     */
    public static Agent of(
            AgentSettings settings, Policy policy, Sandbox sandbox, ProcessRunner runner, boolean withHistory) {
        Command command = settings.command();
        if (command == null) {
            throw new UserError("This needs a coding agent, and " + Ids.of(settings.use())
                    + " is none. Give its command line as agent.command.");
        }
        return new CommandAgent(command, settings.timeout(), runner.confinedBy(sandbox.forAgent(command, withHistory)));
    }
}
