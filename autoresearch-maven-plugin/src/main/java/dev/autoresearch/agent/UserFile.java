package dev.autoresearch.agent;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.UserError;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A file of the user's own set-up, of which a program gets a copy.
 *
 * @param variable the one that moves the program's folder
 * @param folder where that is otherwise, under the user's home
 * @param only the JSON members or TOML tables to copy; with none, all of it
 * @param login whether it holds tokens that the program renews
 */
record UserFile(String variable, String folder, String file, List<String> only, boolean login) {
    private static final Pattern BEFORE_TABLE = Pattern.compile("(?m)^(?=[ \\t]*\\[.*][ \\t]*(#.*)?$)");

    UserFile {
        only = requireNonNullElse(only, List.of());
    }

    Path of(User user) {
        return user.variable(variable)
                .map(Path::of)
                .orElse(user.home().resolve(folder))
                .resolve(file);
    }

    String excerpt(User user) {
        String text = Folders.read(of(user));
        if (only.isEmpty() || text.isBlank()) {
            return text;
        }
        if (file.endsWith(".toml")) {
            return BEFORE_TABLE.splitAsStream(text).filter(this::isWanted).collect(joining());
        }
        return JsonTrees.object(text)
                .map(all -> JsonTrees.only(all, only).toString())
                .orElseThrow(() -> new UserError(of(user) + " is not a JSON object. Mend or remove it."));
    }

    /** The keys before the first table are wanted too. */
    private boolean isWanted(String table) {
        String start = table.stripLeading();
        return !start.startsWith("[") || only.stream().anyMatch(name -> start.startsWith("[" + name));
    }
}
