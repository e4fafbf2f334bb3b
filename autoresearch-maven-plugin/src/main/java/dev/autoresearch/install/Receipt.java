package dev.autoresearch.install;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.UserError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** What an undo cannot see in the files themselves: which were there but empty, and which agents were set up. */
final class Receipt {
    private final Path file;
    private final JsonObject pages;

    Receipt(Path file) {
        this.file = file;
        try {
            pages = Files.exists(file)
                    ? JsonParser.parseString(Folders.read(file)).getAsJsonObject()
                    : new JsonObject();
        } catch (JsonParseException | IllegalStateException e) {
            throw new UserError(file + " is damaged. Delete it, and run the goal again.", e);
        }
    }

    /** Notes about one subject. They never hold a setting's value. */
    record Page(JsonObject notes) {
        void put(String key, String note) {
            notes.addProperty(key, note);
        }

        boolean has(String key) {
            return notes.has(key);
        }

        Optional<String> take(String key) {
            return Optional.ofNullable(notes.remove(key)).map(note -> note.getAsString());
        }
    }

    Page page(String subject) {
        if (!pages.has(subject)) {
            pages.add(subject, new JsonObject());
        }
        return new Page(pages.getAsJsonObject(subject));
    }

    void save() {
        pages.entrySet().removeIf(page -> page.getValue().getAsJsonObject().isEmpty());
        Folders.write(file, pages + "\n");
    }
}
