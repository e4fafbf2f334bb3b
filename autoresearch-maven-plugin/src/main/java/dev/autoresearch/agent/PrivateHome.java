package dev.autoresearch.agent;

import com.google.gson.JsonObject;
import dev.autoresearch.io.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A program's folder for one call. It holds copies of the user's login and settings, and is deleted afterwards. */
final class PrivateHome implements AutoCloseable {
    private final Path folder;
    private final Map<String, String> variables = new HashMap<>();
    private final List<LentLogin> logins = new ArrayList<>();

    PrivateHome(Path parent) {
        try {
            // Only its owner can open a temporary folder.
            folder = Files.createTempDirectory(Folders.create(parent), "home");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path folder() {
        return folder;
    }

    void borrow(UserFile file, User user) {
        variables.put(file.variable(), folder.toString());
        if (Files.isRegularFile(file.of(user))) {
            Path copy = folder.resolve(file.file());
            Folders.write(copy, file.excerpt(user));
            if (file.login()) {
                logins.add(new LentLogin(file.of(user), copy));
            }
        }
    }

    /** On top of those that it has borrowed. */
    void addSettings(String file, JsonObject settings) {
        JsonObject borrowed = JsonTrees.object(textOf(file)).orElseGet(JsonObject::new);
        Folders.write(folder.resolve(file), JsonTrees.merged(borrowed, settings).toString());
    }

    void append(String file, String text) {
        Folders.write(folder.resolve(file), textOf(file) + text);
    }

    private String textOf(String file) {
        return Files.exists(folder.resolve(file)) ? Folders.read(folder.resolve(file)) : "";
    }

    /** Those that send the program here. */
    Map<String, String> variables() {
        return variables;
    }

    void returnRenewedTokens() {
        logins.forEach(LentLogin::returnRenewedTokens);
    }

    boolean hasOutdatedLogin() {
        return logins.stream().anyMatch(LentLogin::isOutdated);
    }

    @Override
    public void close() {
        try {
            returnRenewedTokens();
        } finally {
            Folders.delete(folder);
        }
    }
}
