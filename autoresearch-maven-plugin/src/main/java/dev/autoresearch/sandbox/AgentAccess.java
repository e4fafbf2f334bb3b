package dev.autoresearch.sandbox;

import dev.autoresearch.policy.Command;
import java.nio.file.Path;
import java.util.List;

/**
 * What one call of an agent needs, beside what the policy grants.
 *
 * @param history whether it may read the repository's objects
 * @param readOnly whether even its own tree is closed to writing
 * @param variables names, which may end in {@code *}
 * @param ownSandbox whether it starts a sandbox of its own, for which see {@link Sandbox#canNest}
 */
public record AgentAccess(
        Command command,
        boolean history,
        boolean readOnly,
        List<Path> read,
        List<Path> write,
        List<String> variables,
        boolean ownSandbox) {}
