package dev.autoresearch.journal;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonSyntaxException;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import dev.autoresearch.stats.Observation;
import java.io.IOException;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Entries as lines of JSON. A run line has no {@code type}, and no other line has a {@code run}. */
final class JournalFormat {
    private static final Gson GSON = new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .disableHtmlEscaping()
            .registerTypeAdapter(Observation.class, new PairFormat())
            .create();

    private static final String RUN_LINE = "{\"run\":";
    private static final String TYPED_LINE = "{\"type\":\"";
    private static final Map<String, LineShape> SHAPES = Arrays.stream(Event.class.getPermittedSubclasses())
            .collect(Collectors.toUnmodifiableMap(JournalFormat::typeOf, type -> new LineShape(type, GSON)));

    private JournalFormat() {}

    static String write(Entry entry) {
        JsonObject line = new JsonObject();
        if (!(entry.event() instanceof Event.Run)) {
            line.addProperty("type", typeOf(entry.event().getClass()));
        }
        line.asMap().putAll(GSON.toJsonTree(entry.event()).getAsJsonObject().asMap());
        line.addProperty("timestamp", entry.timestamp());
        line.addProperty("elapsed", entry.elapsed());
        return GSON.toJson(line);
    }

    /**
     * Empty for a type of line that this version has no use for.
     *
     * @throws JsonParseException with what is wrong, but none of the line's text
     */
    static Optional<Entry> read(String text) {
        try {
            return bind(text);
        } catch (IOException e) {
            throw new JsonParseException("it is not a JSON object", e);
        } catch (JsonSyntaxException | IllegalStateException | IllegalArgumentException e) {
            throw new JsonParseException("a field has the wrong type", e);
        }
    }

    /** Builds no tree, since status reads every line of a long journal in a cold JVM. */
    private static Optional<Entry> bind(String text) throws IOException {
        LineShape shape = SHAPES.get(typeIn(text));
        JsonReader in = objectIn(text);
        if (shape != null) {
            return Optional.of(shape.read(in));
        }
        while (in.hasNext()) {
            in.skipValue();
        }
        in.endObject();
        return Optional.empty();
    }

    /** Our own lines show their type at once. In another's, it may stand anywhere. */
    private static String typeIn(String text) throws IOException {
        if (text.startsWith(RUN_LINE)) {
            return "run";
        }
        int end = text.startsWith(TYPED_LINE) ? text.indexOf('"', TYPED_LINE.length()) : -1;
        if (end >= 0) {
            return text.substring(TYPED_LINE.length(), end);
        }
        for (JsonReader in = objectIn(text); in.hasNext(); in.skipValue()) {
            if (in.nextName().equals("type")) {
                return in.nextString();
            }
        }
        return "run";
    }

    private static JsonReader objectIn(String text) throws IOException {
        JsonReader in = new JsonReader(new StringReader(text));
        in.setStrictness(Strictness.STRICT);
        if (in.peek() != JsonToken.BEGIN_OBJECT) {
            throw new MalformedJsonException("another value");
        }
        in.beginObject();
        return in;
    }

    private static String typeOf(Class<?> event) {
        return event.getSimpleName().toLowerCase(Locale.ROOT);
    }
}
