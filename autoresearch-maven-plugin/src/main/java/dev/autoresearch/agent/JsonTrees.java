package dev.autoresearch.agent;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks into and combines the JSON that the programs read and write. */
final class JsonTrees {
    private JsonTrees() {}

    static Optional<JsonObject> object(String text) {
        try {
            return JsonParser.parseString(text) instanceof JsonObject object ? Optional.of(object) : Optional.empty();
        } catch (JsonParseException notJson) {
            return Optional.empty();
        }
    }

    /** The values at dotted paths. A path passes through every element of an array, and {@code *} is every member. */
    static Stream<JsonPrimitive> values(JsonObject object, List<String> paths) {
        return paths.stream().flatMap(path -> {
            Stream<JsonElement> reached = Stream.of(object);
            for (String name : path.split("\\.", -1)) {
                reached = reached.flatMap(parent -> members(parent, name))
                        .flatMap(member ->
                                member instanceof JsonArray array ? array.asList().stream() : Stream.of(member));
            }
            return reached.filter(JsonElement::isJsonPrimitive).map(JsonElement::getAsJsonPrimitive);
        });
    }

    /** Objects merge, arrays grow, and any other value is replaced. */
    static JsonObject merged(JsonObject base, JsonObject more) {
        JsonObject merged = base.deepCopy();
        more.asMap().forEach((name, value) -> {
            if (merged.get(name) instanceof JsonObject earlier && value instanceof JsonObject later) {
                merged.add(name, merged(earlier, later));
            } else if (merged.get(name) instanceof JsonArray earlier && value instanceof JsonArray later) {
                earlier.addAll(later);
            } else {
                merged.add(name, value);
            }
        });
        return merged;
    }

    /** Only what lies at these dotted paths. */
    static JsonObject only(JsonObject object, List<String> paths) {
        JsonObject kept = new JsonObject();
        object.asMap().forEach((name, value) -> {
            List<String> below = paths.stream()
                    .filter(path -> path.startsWith(name + "."))
                    .map(path -> path.substring(name.length() + 1))
                    .toList();
            if (paths.contains(name)) {
                kept.add(name, value);
            } else if (!below.isEmpty() && value instanceof JsonObject inner) {
                kept.add(name, only(inner, below));
            }
        });
        return kept;
    }

    private static Stream<JsonElement> members(JsonElement parent, String name) {
        if (!(parent instanceof JsonObject object)) {
            return Stream.empty();
        }
        return name.equals("*") ? object.asMap().values().stream() : Stream.ofNullable(object.get(name));
    }
}
