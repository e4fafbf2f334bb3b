package dev.autoresearch.loop;

import dev.autoresearch.git.Snapshot;
import dev.autoresearch.policy.UserError;

/** A pause waits for the run in hand. An agent that drives the session has one once it has edited the worktree. */
public final class RunInHand {
    private RunInHand() {}

    public static boolean existsIn(Experiment experiment) {
        try (Snapshot snapshot = experiment.agentTree.snapshot()) {
            return !snapshot.change("").files().isEmpty();
        } catch (UserError unreadable) {
            return true;
        }
    }
}
