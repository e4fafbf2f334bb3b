package dev.autoresearch.playbook;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Text;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.UserError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The file through which one playbook's results reach another, or a program. */
final class Handoff {
    static final String FILE = "handoff.json";
    static final Gson GSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
    private static final long LARGEST = 8 << 20;

    private Handoff() {}

    static String of(Stage stage, Result.Status status) {
        Map<String, Object> handoff = new LinkedHashMap<>();
        handoff.put("source", stage.script.name());
        handoff.put("timestamp", stage.context.goal().clock().instant().toString());
        handoff.put("status", Ids.of(status));
        handoff.put("base", stage.context.base());
        handoff.put("commit", stage.context.tip());
        handoff.put("shortfalls", stage.shortfalls());
        handoff.put(
                "findings",
                stage.list(stage.script.result()).stream().map(Note::fields).toList());
        return GSON.toJson(handoff) + "\n";
    }

    /** Takes other tools' hand-offs too, whose findings may be plain text, or have no title. */
    static List<Note> read(Path file) {
        if (!Files.isRegularFile(file) || file.toFile().length() > LARGEST) {
            throw new UserError("There is no hand-off of up to 8 MiB at " + file + ". Check -Dautoresearch.handoff.");
        }
        try {
            if (JsonParser.parseString(Folders.read(file)) instanceof JsonObject handoff
                    && handoff.get("findings") instanceof JsonArray findings) {
                return findings.asList().stream().map(Handoff::note).toList();
            }
        } catch (JsonParseException e) {
            throw new UserError(file + " is not JSON. Name the " + FILE + " of a playbook.", e);
        }
        throw new UserError(file + " has no list of \"findings\". Name the " + FILE + " of a playbook.");
    }

    private static Note note(JsonElement finding) {
        Note note = Note.titled(Text.oneLine(text(finding), 200));
        if (!(finding instanceof JsonObject fields)) {
            return note.with("detail", text(finding));
        }
        for (Map.Entry<String, JsonElement> field : fields.entrySet()) {
            note = note.with(Text.oneLine(field.getKey(), 40), text(field.getValue()));
        }
        return note;
    }

    private static String text(JsonElement value) {
        return value.isJsonPrimitive() ? value.getAsString() : value.toString();
    }
}
