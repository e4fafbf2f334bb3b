package dev.autoresearch.agent;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.autoresearch.io.Folders;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A program's copy of a login file. Renewing a token often voids the old one, so new tokens have to go back, or the user
 * would be logged out. Nothing else does: some login files can name a command or an address.
 */
final class LentLogin {
    private static final Pattern RENEWABLE = Pattern.compile("(?i).*token|access|refresh|last_refresh|.*expir.*");
    private static final Pattern TOKEN = Pattern.compile("[\\w.~+/=:;,|-]+");
    private static final long LARGEST_BYTES = 1 << 20;

    private final Path original;
    private final Path copy;
    private JsonObject known;

    LentLogin(Path original, Path copy) {
        this.original = original;
        this.copy = copy;
        known = read(copy).orElseGet(JsonObject::new);
    }

    void returnRenewedTokens() {
        Optional<JsonObject> renewed = read(copy).filter(now -> !now.equals(known));
        if (renewed.isEmpty() || !Files.isWritable(original)) {
            return;
        }
        // Calls that run at the same time share the original.
        synchronized (LentLogin.class) {
            read(Folders.real(original)).ifPresent(users -> {
                JsonObject before = users.deepCopy();
                takeRenewals(users, known, renewed.get());
                if (!users.equals(before)) {
                    Folders.replace(
                            Folders.real(original),
                            new GsonBuilder()
                                    .serializeNulls()
                                    .disableHtmlEscaping()
                                    .setPrettyPrinting()
                                    .create()
                                    .toJson(users));
                }
                known = renewed.get();
            });
        }
    }

    /** Whether the user, or another call, has renewed it, so that the copy may be void. */
    boolean isOutdated() {
        return Files.exists(original)
                && read(Folders.real(original))
                        .filter(users -> !users.equals(known))
                        .isPresent();
    }

    /** A value that the user's file has changed meanwhile stays as it is. */
    private static void takeRenewals(JsonObject users, JsonObject lent, JsonObject renewed) {
        users.asMap().replaceAll((name, value) -> {
            JsonElement now = renewed.get(name);
            if (value instanceof JsonObject inner
                    && lent.get(name) instanceof JsonObject then
                    && now instanceof JsonObject later) {
                takeRenewals(inner, then, later);
            } else if (RENEWABLE.matcher(name).matches()
                    && value.equals(lent.get(name))
                    && now instanceof JsonPrimitive token
                    && TOKEN.matcher(token.getAsString()).matches()) {
                return token;
            }
            return value;
        });
    }

    private static Optional<JsonObject> read(Path file) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                        && file.toFile().length() <= LARGEST_BYTES
                ? JsonTrees.object(Folders.read(file))
                : Optional.empty();
    }
}
