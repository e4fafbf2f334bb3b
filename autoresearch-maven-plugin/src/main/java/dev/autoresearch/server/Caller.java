package dev.autoresearch.server;

import java.time.Duration;
import java.util.function.Consumer;

/** One call of a tool: how long it may wait for its result, and where its progress goes. */
record Caller(String tool, Duration patience, Consumer<String> progress) {}
