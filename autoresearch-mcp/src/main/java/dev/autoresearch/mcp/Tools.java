package dev.autoresearch.mcp;

import java.util.Map;
import java.util.function.Consumer;

/** What a server's tools do. Each call has a thread of its own, which is interrupted if the client cancels the call. */
@FunctionalInterface
public interface Tools {
    /**
     * Carries out one call.
     *
     * @param arguments as the client sent them, unchecked
     * @param progress tells the client what is going on, if it asked to be told
     */
    Result call(String tool, Map<String, Object> arguments, Consumer<String> progress) throws InterruptedException;

    /** Text for the model. */
    record Result(String text, boolean isError) {}
}
