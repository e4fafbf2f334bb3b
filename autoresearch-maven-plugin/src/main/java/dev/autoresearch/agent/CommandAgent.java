package dev.autoresearch.agent;

import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.time.Duration;
import java.util.Map;

/** Runs the policy's {@code agent.command} with the prompt on its standard input. */
record CommandAgent(Command command, Duration timeout, ProcessRunner runner) implements Agent {
    @Override
    public Reply ask(Request request) {
        Completion completion;
        try {
            completion = runner.run(Invocation.of(command.arguments(), request.tree(), timeout)
                    .withInput(request.prompt())
                    .withLineListener(request.progress())
                    .withEnvironment(Map.of(
                            "AUTORESEARCH_RUN", Integer.toString(request.run()), "AUTORESEARCH_ROLE", request.role())));
        } catch (UserError cannotStart) {
            return new Reply(Reply.Status.FAILED, String.valueOf(cannotStart.getMessage()), Usage.NONE);
        }
        if (completion.timedOut()) {
            return new Reply(Reply.Status.CUT_SHORT, "the agent " + completion.ending(), Usage.NONE);
        }
        if (!completion.succeeded()) {
            String cause = "`" + command + "` " + completion.ending() + ".\n" + completion.tail(20);
            return new Reply(Reply.Status.FAILED, cause.strip(), Usage.NONE);
        }
        return new Reply(Reply.Status.ANSWERED, completion.output(), Usage.NONE);
    }
}
