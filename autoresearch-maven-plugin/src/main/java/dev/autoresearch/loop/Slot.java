package dev.autoresearch.loop;

import dev.autoresearch.git.AgentTree;
import dev.autoresearch.git.Snapshot;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.referee.Stopwatch;

/** A run that has begun: its number, what it builds on, and the tree in which its candidate is made. */
record Slot(int run, Foothold standing, AgentTree tree, Stopwatch stopwatch) {
    /** What the tree holds now. */
    String patch() {
        try (Snapshot snapshot = tree.snapshot()) {
            return snapshot.patch();
        }
    }

    boolean stillHolds(String patch) {
        try {
            return !patch.isEmpty() && patch().equals(patch);
        } catch (UserError unreadable) {
            return false;
        }
    }
}
