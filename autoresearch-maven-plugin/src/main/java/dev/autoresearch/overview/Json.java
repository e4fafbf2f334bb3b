package dev.autoresearch.overview;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonSerializer;
import dev.autoresearch.stats.Observation;
import java.util.List;

/** The overview's values as JSON. Markup characters are escaped, so the text is safe inside a script element. */
public final class Json {
    private static final Gson GSON = new GsonBuilder()
            .registerTypeAdapter(Observation.class, (JsonSerializer<Observation>)
                    (pair, type, context) -> context.serialize(List.of(pair.incumbent(), pair.candidate())))
            .create();

    private Json() {}

    public static String text(Object value) {
        return GSON.toJson(value);
    }

    public static JsonElement tree(Object value) {
        return GSON.toJsonTree(value);
    }

    public static JsonObject object(Object value) {
        return tree(value).getAsJsonObject();
    }
}
