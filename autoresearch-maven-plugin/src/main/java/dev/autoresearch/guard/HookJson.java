package dev.autoresearch.guard;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gson's trees, by hand: its reflection would take longer to start than a hook may. */
final class HookJson {
    private HookJson() {}

    static JsonArray array(List<String> texts) {
        JsonArray array = new JsonArray();
        texts.forEach(array::add);
        return array;
    }

    static JsonArray arrayOf(JsonElement element) {
        JsonArray array = new JsonArray();
        array.add(element);
        return array;
    }

    /** A text, the texts in an array, or nothing. */
    static List<String> texts(@Nullable JsonElement element) {
        List<String> texts = new ArrayList<>();
        if (element instanceof JsonArray array) {
            array.forEach(item -> texts.addAll(texts(item)));
        } else if (element != null && element.isJsonPrimitive()) {
            texts.add(element.getAsString());
        }
        return texts;
    }

    /** Empty if it is absent. */
    static String text(JsonObject object, String key) {
        return String.join(" ", texts(object.get(key)));
    }
}
