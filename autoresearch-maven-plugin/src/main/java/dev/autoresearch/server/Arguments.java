package dev.autoresearch.server;

import static java.util.stream.Collectors.joining;

import dev.autoresearch.io.Text;
import dev.autoresearch.policy.UserError;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A call's arguments. Whatever the tool does not take from them is ignored, and the result says so. */
final class Arguments {
    /** Clients commonly give up on a call after 60 seconds. */
    private static final Duration USUAL_WAIT = Duration.ofSeconds(45);

    private static final int LONGEST_WAIT_SECONDS = 3600;
    private static final int LONGEST_TEXT = 100_000;

    private final Map<String, Object> untaken;

    Arguments(Map<String, Object> given) {
        untaken = new HashMap<>(given);
        untaken.values().removeIf(Objects::isNull);
    }

    /** Empty if it is absent. */
    String text(String name) {
        Object value = untaken.remove(name);
        if (value != null && !(value instanceof String)) {
            throw new UserError(name + " must be a string. Nothing was done: call again.");
        }
        return bounded(name, Objects.toString(value, ""));
    }

    String hypothesis() {
        String hypothesis = text("hypothesis");
        return hypothesis.isEmpty() ? text("description") : hypothesis;
    }

    /** Ours, and pi-autoresearch's {@code description} and free-form {@code asi}. */
    String notes() {
        Object asi = untaken.remove("asi");
        Stream<String> more = asi instanceof Map<?, ?> fields
                ? new TreeMap<>(fields).entrySet().stream().map(field -> field.getKey() + ": " + field.getValue())
                : Stream.ofNullable(asi).map(Object::toString);
        return bounded(
                "asi",
                Stream.concat(Stream.of(text("description"), text("notes")), more)
                        .filter(note -> !note.isEmpty())
                        .collect(joining(" | ")));
    }

    Duration patience() {
        Object value = untaken.remove("wait_seconds");
        if (value == null) {
            return USUAL_WAIT;
        }
        // Models often quote their numbers.
        String digits = value.toString().strip();
        if (!digits.matches("\\d+(\\.\\d+)?") || Double.parseDouble(digits) > LONGEST_WAIT_SECONDS) {
            throw new UserError("wait_seconds must be a number from 0 to " + LONGEST_WAIT_SECONDS
                    + ". Nothing was done: call again.");
        }
        return Duration.ofMillis(Math.round(1000 * Double.parseDouble(digits)));
    }

    /** A paragraph to put before the result, or nothing. */
    String ignored() {
        List<String> names = untaken.keySet().stream()
                .map(name -> name.matches("\\w{1,24}") ? name : "?")
                .sorted()
                .toList();
        return names.isEmpty()
                ? ""
                : "Ignored: " + Text.some(names, 10, ", ") + ". The policy sets the goal, the benchmark and the limits,"
                        + " and the referee alone measures and decides.\n\n";
    }

    private static String bounded(String name, String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new UserError(
                    name + " is over " + LONGEST_TEXT + " characters long. Nothing was done: call again with less.");
        }
        return text.strip();
    }
}
