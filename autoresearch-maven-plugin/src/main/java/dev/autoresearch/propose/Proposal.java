package dev.autoresearch.propose;

/** What came of asking a proposer. */
public sealed interface Proposal {
    /** It finished. The worktree may still be unchanged. */
    record Made(String hypothesis, String notes) implements Proposal {
        public Made(String hypothesis) {
            this(hypothesis, "");
        }
    }

    /** It ran out of time, which costs this candidate alone. */
    record TimedOut(String detail) implements Proposal {}

    /** It has nothing left to try. */
    record Exhausted(String detail) implements Proposal {}

    /** It cannot run. */
    record Failed(String detail) implements Proposal {}
}
