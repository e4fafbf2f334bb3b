package dev.autoresearch.agent;

/**
 * How a call ended.
 *
 * @param text the agent's final answer; or, where there is none, the cause and the next step
 */
public record Reply(Status status, String text, Usage usage) {
    public enum Status {
        ANSWERED,
        /** It ran out of time or turns, which costs this call alone. */
        CUT_SHORT,
        /** It cannot run, and another call would fare no better. */
        FAILED
    }
}
