package dev.autoresearch.agent;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;

/**
 * A part of a program's {@link Launch}, in which {@code {name}} stands for one of the call's facts.
 *
 * @param when the facts that the call must have
 * @param unless those that it must not have
 * @param tools joined by commas, they are the fact {@code tools}
 * @param settings merged, they are the fact {@code settings}
 */
record Layer(
        List<String> when,
        List<String> unless,
        List<String> arguments,
        List<String> tools,
        Map<String, String> environment,
        JsonObject settings) {

    Layer {
        when = requireNonNullElse(when, List.of());
        unless = requireNonNullElse(unless, List.of());
        arguments = requireNonNullElse(arguments, List.of());
        tools = requireNonNullElse(tools, List.of());
        environment = requireNonNullElse(environment, Map.of());
        settings = requireNonNullElse(settings, new JsonObject());
    }

    boolean appliesTo(Map<String, ?> facts) {
        return facts.keySet().containsAll(when) && unless.stream().noneMatch(facts::containsKey);
    }
}
