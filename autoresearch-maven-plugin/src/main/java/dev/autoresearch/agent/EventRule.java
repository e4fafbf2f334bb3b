package dev.autoresearch.agent;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * What one kind of output line means. A line that is not JSON is read as an object with the one member {@code line}.
 *
 * @param when a regular expression for each path, which a value there must match in full
 * @param from the paths of the text, or of the numbers of tokens to add up
 * @param cost the path of a sum in US dollars
 * @param prices US dollars for a million of each kind of token, to estimate a cost that is not printed
 * @param id the path of what tells one model response from another, where its usage is printed more than once
 */
record EventRule(
        Map<String, String> when,
        Meaning means,
        List<String> from,
        List<String> cost,
        List<Double> prices,
        List<String> id) {
    enum Meaning {
        /** The model is asked again, or calls a tool: the moment to hold the call to its limits. */
        TURN,
        PROGRESS,
        ANSWER,
        MORE_OF_THE_ANSWER,
        USAGE,
        TOTAL_USAGE,
        EDIT_MADE,
        /** By the program's own permissions or the file system, and not by the guard. */
        EDIT_BLOCKED,
        /** The program has met an error, and may try again. */
        ERROR,
        LIMIT_REACHED
    }

    EventRule {
        from = requireNonNullElse(from, List.of());
        cost = requireNonNullElse(cost, List.of());
        prices = requireNonNullElse(prices, List.of());
        id = requireNonNullElse(id, List.of());
    }

    boolean matches(JsonObject event) {
        return when.entrySet().stream()
                .allMatch(condition -> JsonTrees.values(event, List.of(condition.getKey()))
                        .anyMatch(value -> Pattern.compile(condition.getValue(), Pattern.DOTALL)
                                .matcher(value.getAsString())
                                .matches()));
    }
}
