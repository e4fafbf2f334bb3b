package dev.autoresearch.foreign;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.autoresearch.policy.Direction;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON lines of pi-autoresearch and dsh-autoresearch, and those of autoresearch-skill under the same old name. */
final class JsonLog {
    private final Transcript transcript;

    /** A config line inherits all but the direction from the one before it. */
    private final JsonObject config = new JsonObject();

    /** autoresearch-skill gives a run's value on one line, and its fate on a later one. */
    private final Map<Integer, JsonObject> undecided = new HashMap<>();

    JsonLog(Transcript transcript) {
        this.transcript = transcript;
    }

    void read(List<String> lines) {
        for (int i = 0; i < lines.size(); i++) {
            try {
                if (!lines.get(i).isBlank()) {
                    read(JsonParser.parseString(lines.get(i)).getAsJsonObject());
                }
            } catch (JsonParseException | IllegalStateException notAnObject) {
                transcript.skip(i + 1);
            }
        }
    }

    ForeignLog.Heading heading() {
        return new ForeignLog.Heading(
                text(config, "name"),
                text(config, "metricName", "metric"),
                text(config, "metricUnit", "unit"),
                text(config, "bestDirection", "direction"));
    }

    private void read(JsonObject line) {
        String type = text(line, "type");
        double run = number(line.get("run"));
        if (type.equals("config")) {
            config.remove("bestDirection");
            config.asMap().putAll(line.asMap());
            ForeignLog.Heading heading = heading();
            transcript.configure(
                    heading.name(),
                    heading.metric().isEmpty() ? "metric" : heading.metric(),
                    heading.unit(),
                    heading.direction().equals("higher") ? Direction.HIGHER : Direction.LOWER);
        } else if (Double.isNaN(run)) {
            return;
        } else if (!config.has("schema_version")) {
            String status = text(line, "status");
            double metric = number(line.get("metric"));
            // Zero is how these tools mark a run without a result.
            add(
                    (int) run,
                    line,
                    metric == 0 && !status.equals("keep") ? Double.NaN : metric,
                    status,
                    text(line, "description"));
        } else if (type.equals("result")) {
            undecided.put((int) run, line);
        } else if (type.equals("decision")) {
            JsonObject result = undecided.remove((int) run);
            if (result != null) {
                double metric = number(result.get(result.has("median") ? "median" : "value"));
                add((int) run, result, metric, text(line, "action"), text(line, "reason"));
            }
        }
    }

    private void add(int run, JsonObject line, double metric, String status, String description) {
        Map<String, Double> metrics = new LinkedHashMap<>();
        object(line, "metrics").asMap().forEach((name, value) -> metrics.put(name, number(value)));
        metrics.values().removeIf(value -> value.isNaN());
        Map<String, String> notes = new LinkedHashMap<>();
        notes.put("summary", text(line, "summary"));
        JsonObject asi = object(line, "asi");
        asi.keySet().forEach(key -> notes.put(key, text(asi, key)));
        notes.values().removeIf(String::isEmpty);
        transcript.add(new Claim(
                run,
                text(line, "commit"),
                metric,
                metrics,
                status,
                description.isEmpty() ? text(line, "title") : description,
                notes,
                Claim.timeOf(text(line, "timestamp"))));
    }

    /** The first of the fields that is there. */
    private static String text(JsonObject line, String... names) {
        for (String name : names) {
            if (line.get(name) instanceof JsonPrimitive value) {
                return value.getAsString();
            }
        }
        return "";
    }

    private static double number(@Nullable JsonElement json) {
        return json instanceof JsonPrimitive value && value.isNumber() && Double.isFinite(value.getAsDouble())
                ? value.getAsDouble()
                : Double.NaN;
    }

    private static JsonObject object(JsonObject line, String name) {
        return line.get(name) instanceof JsonObject object ? object : new JsonObject();
    }
}
