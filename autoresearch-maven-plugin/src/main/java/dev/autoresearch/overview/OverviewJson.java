package dev.autoresearch.overview;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.autoresearch.journal.PairFormat;
import dev.autoresearch.stats.Observation;

/** The overview's values as JSON. Markup characters are escaped, so the text is safe inside a script element. */
public final class OverviewJson {
    private static final Gson GSON = new GsonBuilder()
            .registerTypeAdapter(Observation.class, new PairFormat())
            .create();

    private OverviewJson() {}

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
