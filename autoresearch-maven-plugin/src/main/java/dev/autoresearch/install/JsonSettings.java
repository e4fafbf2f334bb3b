package dev.autoresearch.install;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Our entries in a host's JSON settings. They are known by the launcher that they name, and one that is there already
 * keeps what the user has made of it.
 *
 * @param ours sections, in which an object is our server and an array holds our hook for an event
 * @param fresh the text from which a new file starts
 */
record JsonSettings(Path file, JsonObject ours, String fresh) implements Piece {
    private static final String EXISTED = "existed";
    private static final String WITHOUT_VALUE = "without value";

    JsonSettings(Path file, JsonObject ours) {
        this(file, ours, "{}\n");
    }

    @Override
    public String addTo(@Nullable String text, Receipt.Page receipt) {
        if (text != null && !text.contains(Launchers.FOLDER)) {
            receipt.put(EXISTED, "");
        }
        String start = text == null ? fresh : text;
        if (JsonScanner.isEmpty(start)) {
            String added = start.isEmpty() || start.endsWith("\n") ? fresh : "\n" + fresh;
            receipt.put(WITHOUT_VALUE, added);
            start += added;
        }
        JsonText json = JsonText.of(start);
        for (String section : ours.keySet()) {
            for (Map.Entry<String, JsonElement> entry :
                    ours.getAsJsonObject(section).entrySet()) {
                json = add(json, List.of(section, entry.getKey()), entry.getValue(), receipt);
            }
        }
        return json.text();
    }

    @Override
    public @Nullable String removeFrom(String text, Receipt.Page receipt) {
        if (!text.contains("autoresearch")) {
            return text;
        }
        JsonText json = JsonText.of(text);
        for (String section : ours.keySet()) {
            for (Map.Entry<String, JsonElement> entry :
                    ours.getAsJsonObject(section).entrySet()) {
                json = remove(
                        json, List.of(section, entry.getKey()), entry.getValue().isJsonArray(), receipt);
            }
        }
        String rest = json.text();
        boolean existed = receipt.take(EXISTED).isPresent();
        String added = receipt.take(WITHOUT_VALUE).orElse("");
        if (!existed && !rest.equals(text) && rest.replaceAll("\\s", "").equals(fresh.replaceAll("\\s", ""))) {
            return null;
        }
        return rest.endsWith(added) ? rest.substring(0, rest.length() - added.length()) : rest;
    }

    @Override
    public String snippet() {
        return new GsonBuilder()
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .create()
                .toJson(ours);
    }

    private static JsonText add(JsonText json, List<String> path, JsonElement value, Receipt.Page receipt) {
        Optional<JsonNode> present = json.at(path);
        if (present.isPresent() && present.get().mentions(Launchers.FOLDER)) {
            return json;
        }
        if (present.isPresent() && !value.isJsonArray()) {
            throw new Unmergeable("has another server called " + path.get(1));
        }
        // What is missing of the path is added together with the value.
        int depth = present.isPresent() ? 2 : json.at(path.subList(0, 1)).isPresent() ? 1 : 0;
        List<String> reached = path.subList(0, depth);
        JsonNode container = json.at(reached).orElseThrow();
        if (json.opener(container) != (depth == 2 ? '[' : '{')) {
            throw new Unmergeable("needs " + (depth == 2 ? "a list" : "an object")
                    + (depth == 0 ? " at its top" : " at " + String.join(".", reached)));
        }
        if (json.inside(container).isBlank()) {
            receipt.put(reached.toString(), json.inside(container));
        }
        JsonObject section = new JsonObject();
        section.add(path.get(1), value);
        return switch (depth) {
            case 0 -> json.with(container, path.get(0), section);
            case 1 -> json.with(container, path.get(1), value);
            default -> json.with(container, "", ((JsonArray) value).get(0));
        };
    }

    private static JsonText remove(JsonText start, List<String> path, boolean isHook, Receipt.Page receipt) {
        JsonText json = start;
        if (!isOurs(json.at(path))) {
            return json;
        }
        if (!isHook) {
            json = withoutLast(json, path);
        }
        while (isOurs(json.at(path))) {
            json = withoutHook(json, json.at(path).orElseThrow());
        }
        for (int depth = 2; depth >= 0; depth--) {
            json = tidied(json, path.subList(0, depth), receipt);
        }
        return json;
    }

    /** The user may have put a hook of their own in our group. */
    private static JsonText withoutHook(JsonText json, JsonNode groups) {
        JsonNode group = firstOfOurs(groups).orElseThrow(() -> new Unmergeable("holds our hook outside a list"));
        return group.child("hooks")
                .filter(handlers -> handlers.children().size() > 1)
                .flatMap(handlers -> firstOfOurs(handlers).map(handler -> json.without(handlers, handler)))
                .orElseGet(() -> json.without(groups, group));
    }

    /** A container that is left empty goes too, unless it was there before. */
    private static JsonText tidied(JsonText json, List<String> path, Receipt.Page receipt) {
        Optional<JsonNode> empty =
                json.at(path).filter(node -> json.inside(node).isBlank());
        if (empty.isEmpty()) {
            return json;
        }
        return receipt.take(path.toString())
                .filter(String::isBlank)
                .map(inside -> json.withInside(empty.get(), inside))
                .orElseGet(() -> path.isEmpty() ? json : withoutLast(json, path));
    }

    private static JsonText withoutLast(JsonText json, List<String> path) {
        return json.without(
                json.at(path.subList(0, path.size() - 1)).orElseThrow(),
                json.at(path).orElseThrow());
    }

    private static Optional<JsonNode> firstOfOurs(JsonNode list) {
        return list.children().stream()
                .filter(item -> item.mentions(Launchers.FOLDER))
                .findFirst();
    }

    private static boolean isOurs(Optional<JsonNode> node) {
        return node.isPresent() && node.get().mentions(Launchers.FOLDER);
    }
}
