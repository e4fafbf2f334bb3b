package dev.autoresearch.overview;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Map;
import java.util.stream.Collectors;

/** JSON as an outline that a person can read. */
final class Prose {
    private Prose() {}

    static String of(JsonElement json) {
        if (json instanceof JsonObject object) {
            return object.entrySet().stream()
                    .map(field -> Map.entry(field.getKey(), of(field.getValue())))
                    .filter(field -> !field.getValue().isEmpty())
                    .map(field -> field(field.getKey(), field.getValue()))
                    .collect(Collectors.joining("\n"));
        }
        if (json instanceof JsonArray array) {
            return array.asList().stream()
                    .map(item -> "- " + of(item).replace("\n", "\n  "))
                    .collect(Collectors.joining("\n"));
        }
        return json.isJsonNull() ? "" : json.getAsString();
    }

    private static String field(String name, String value) {
        boolean ownLines = value.contains("\n") || value.startsWith("- ");
        return name + (ownLines ? ":\n  " + value.replace("\n", "\n  ") : ": " + value);
    }
}
