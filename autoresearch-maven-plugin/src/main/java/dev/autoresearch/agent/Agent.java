package dev.autoresearch.agent;

/** A coding agent. It remembers nothing between calls, and several threads may call it at once. */
public interface Agent {
    Reply ask(Request request);
}
