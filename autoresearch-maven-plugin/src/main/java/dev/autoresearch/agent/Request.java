package dev.autoresearch.agent;

import dev.autoresearch.policy.stop.Funds;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One call of an agent.
 *
 * @param role such as {@code propose}, {@code repair} or {@code advise}; it picks the model
 * @param run from 1
 * @param tree a folder directly under the sandbox's trees
 * @param web whether the role has a use for web search; the policy must allow it too
 * @param funds what the session has left to spend
 * @param progress sees what the agent is doing, a line at a time
 */
public record Request(
        String role,
        int run,
        Path tree,
        String prompt,
        boolean readOnly,
        boolean web,
        @Nullable Integer maxTurns,
        Funds funds,
        Consumer<String> progress) {

    public static Request toEdit(String role, int run, Path tree, String prompt) {
        return new Request(role, run, tree, prompt, false, false, null, Funds.UNLIMITED, line -> {});
    }

    public static Request toRead(String role, int run, Path tree, String prompt) {
        return new Request(role, run, tree, prompt, true, false, null, Funds.UNLIMITED, line -> {});
    }

    public Request withWeb() {
        return new Request(role, run, tree, prompt, readOnly, true, maxTurns, funds, progress);
    }

    public Request withMaxTurns(int turns) {
        return new Request(role, run, tree, prompt, readOnly, web, turns, funds, progress);
    }

    Request withPrompt(String other) {
        return new Request(role, run, tree, other, readOnly, web, maxTurns, funds, progress);
    }

    Request within(Funds left, Consumer<String> listener) {
        return new Request(role, run, tree, prompt, readOnly, web, maxTurns, left, listener);
    }
}
