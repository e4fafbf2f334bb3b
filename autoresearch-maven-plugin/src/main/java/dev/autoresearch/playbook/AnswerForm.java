package dev.autoresearch.playbook;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.stream.JsonReader;
import dev.autoresearch.io.Text;
import dev.autoresearch.playbook.book.Shape;
import dev.autoresearch.playbook.book.Shape.Field;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Tells an agent the shape of its answer, and holds the answer to it.
 *
 * @param mayDecline whether the agent may say that it has nothing to claim
 */
record AnswerForm(Shape shape, boolean mayDecline) {
    private static final Gson GSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
    private static final Pattern OBJECT_START = Pattern.compile("\\{\\s*+\"");
    private static final int MOST_STARTS = 2000;
    private static final String ITEMS = "items";
    private static final String NONE = "none";

    /** Says what is wrong, in words for the agent. */
    private static final class Malformed extends Exception {
        Malformed(String message) {
            super(message, null, false, false);
        }
    }

    String describe() {
        JsonObject item = new JsonObject();
        shape.fields()
                .forEach(field ->
                        item.addProperty(field.name(), (field.numeric() ? "a whole number: " : "") + field.about()));
        return "# Your answer\nEnd with one JSON object of this form, in which every field is filled in. "
                + (shape.isList() ? "Give from %s to %s items.".formatted(shape.fewest(), shape.most()) : "")
                + "\n\n"
                + GSON.toJson(shape.isList() ? Map.of(ITEMS, List.of(item)) : item)
                + (mayDecline ? "\n\nIf you have nothing to claim, end with {\"none\": \"why not\"} instead." : "");
    }

    /** A malformed answer is a fault. One that declines is rejected, with its reason. */
    Harvest read(String reply) {
        try {
            JsonObject answer = find(reply)
                    .orElseThrow(() -> new Malformed("it held no whole JSON object with the field \"" + key() + "\""));
            if (!answer.has(key())) {
                return Harvest.rejecting(Note.titled("Nothing was claimed"), text(answer.get(NONE), NONE));
            }
            return Harvest.of(shape.isList() ? items(answer.get(ITEMS)) : List.of(note(answer, "")), List.of());
        } catch (Malformed malformed) {
            return Harvest.failing(String.valueOf(malformed.getMessage()));
        }
    }

    private String key() {
        return shape.isList() ? ITEMS : Note.TITLE;
    }

    /** Models talk before and after their JSON, and may draft it first, so the last counts, even if it is broken. */
    private Optional<JsonObject> find(String reply) {
        List<MatchResult> starts =
                new ArrayList<>(OBJECT_START.matcher(reply).results().toList());
        Collections.reverse(starts);
        for (MatchResult start : starts.subList(0, Math.min(starts.size(), MOST_STARTS))) {
            Optional<JsonObject> object =
                    objectAt(reply, start.start()).filter(found -> found.has(key()) || (mayDecline && found.has(NONE)));
            if (object.isPresent() || reply.startsWith(key() + '"', start.end())) {
                return object;
            }
        }
        return Optional.empty();
    }

    private static Optional<JsonObject> objectAt(String text, int start) {
        StringReader rest = new StringReader(text);
        try {
            long unused = rest.skip(start);
            return Optional.of(GSON.getAdapter(JsonObject.class).read(new JsonReader(rest)));
        } catch (IOException notJson) {
            return Optional.empty();
        }
    }

    private List<Note> items(JsonElement items) throws Malformed {
        if (!(items instanceof JsonArray array)) {
            throw new Malformed("\"items\" was not a list");
        }
        if (array.size() < shape.fewest() || array.size() > shape.most()) {
            throw new Malformed("it had %s, and must have from %s to %s"
                    .formatted(Text.count(array.size(), "item"), shape.fewest(), shape.most()));
        }
        List<Note> notes = new ArrayList<>();
        for (JsonElement item : array) {
            notes.add(note(item, " of item " + (notes.size() + 1)));
        }
        return notes;
    }

    private Note note(JsonElement item, String place) throws Malformed {
        Map<String, String> values = new LinkedHashMap<>();
        for (Field field : shape.fields()) {
            String name = "\"" + field.name() + "\"" + place;
            if (!(item instanceof JsonObject object) || !object.has(field.name())) {
                throw new Malformed(name + " was missing");
            }
            values.put(field.name(), value(field, text(object.get(field.name()), name), name));
        }
        return new Note(Collections.unmodifiableMap(values));
    }

    private static String value(Field field, String text, String name) throws Malformed {
        if (field.numeric() && !text.matches("\\d{1,9}")) {
            throw new Malformed(name + " was not a whole number");
        }
        return field.choices().isEmpty()
                ? text
                : field.choices().stream()
                        .filter(text::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> new Malformed(name + " must be " + field.about()));
    }

    /** Asked for steps or risks, a model will often give a list, which is as good as lines. */
    private static String text(JsonElement value, String name) throws Malformed {
        List<JsonElement> lines = value instanceof JsonArray array ? array.asList() : List.of(value);
        if (!lines.stream().allMatch(JsonElement::isJsonPrimitive)) {
            throw new Malformed(name + " was not text");
        }
        String text = lines.stream()
                .map(JsonElement::getAsString)
                .collect(Collectors.joining("\n"))
                .strip();
        if (text.isEmpty()) {
            throw new Malformed(name + " was empty");
        }
        return text;
    }
}
