package dev.autoresearch.agent;

/** A coding agent. It remembers nothing between calls, and several threads may call it at once. */
public interface Agent {
    Reply ask(Request request);

    /** For one round of calls that run at the same time: each may spend an equal share of what is left now. */
    default Agent sharedAmong(int calls) {
        return this;
    }
}
