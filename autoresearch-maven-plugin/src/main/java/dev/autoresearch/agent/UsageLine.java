package dev.autoresearch.agent;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The line by which a user's command reports what it used: {@code USAGE tokens=1200 cost=0.03}. */
final class UsageLine {
    private static final Pattern START = Pattern.compile("\\s*USAGE\\s+\\w+=");
    private static final Pattern FIELD =
            Pattern.compile("(tokens|cost)=\\$?((?:\\d{1,15}(?:\\.\\d*)?|\\.\\d+)(?:[eE][-+]?\\d{1,2})?)");

    private UsageLine() {}

    /** Adds the members {@code tokens} and {@code cost} to the event of a line that reports them. */
    static void addTo(JsonObject event, String line) {
        fields(line).stream()
                .filter(Matcher::matches)
                .forEach(field -> event.addProperty(field.group(1), Double.parseDouble(field.group(2))));
    }

    /** One that cannot be read would let the command spend without limit. */
    static Optional<String> firstUnreadableIn(String output) {
        return output.lines()
                .filter(line -> !fields(line).stream().allMatch(Matcher::matches))
                .findFirst();
    }

    static String removedFrom(String output) {
        return output.lines().filter(line -> fields(line).isEmpty()).collect(joining("\n"));
    }

    private static List<Matcher> fields(String line) {
        return START.matcher(line).lookingAt()
                ? Pattern.compile("\\s+")
                        .splitAsStream(line.strip())
                        .skip(1)
                        .map(FIELD::matcher)
                        .toList()
                : List.of();
    }
}
