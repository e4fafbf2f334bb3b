package dev.autoresearch.install;

import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;

/** Our server in Codex's TOML settings: a table at the end. A parser checks that every other setting stays as it was. */
record TomlServer(Path file, List<String> command) implements Piece {
    private static final String TABLE = "mcp_servers.autoresearch";

    /** The table or one within it, up to its last line that is neither blank nor a comment. */
    private static final Pattern OURS = Pattern.compile("(?m)^[ \\t]*+\\[" + Pattern.quote(TABLE)
            + "[].].*+(?:(?:\\R[ \\t]*+(?:#.*+)?+(?=\\R))*+\\R[ \\t]*+[^\\[#\\s].*+)*+");

    @Override
    public String addTo(@Nullable String text, Receipt.Page receipt) {
        String start = text == null ? "" : text;
        if (start.contains(Launchers.FOLDER) && OURS.matcher(start).find()) {
            return start;
        }
        TomlParseResult before = parse(start);
        if (before.isTable("mcp_servers") && before.contains(TABLE)) {
            throw new Unmergeable("has another server called autoresearch");
        }
        if (Pattern.compile("(?m)^[^\\w#\\n]*+mcp_servers\\W*=").matcher(start).find()) {
            throw new Unmergeable("gives mcp_servers on one line, to which no table can be added");
        }
        String merged = Paragraphs.append(text, snippet(), receipt);
        requireSameOthers(start, merged);
        return merged;
    }

    @Override
    public @Nullable String removeFrom(String text, Receipt.Page receipt) {
        if (!text.contains(Launchers.FOLDER)) {
            return text;
        }
        String rest = Paragraphs.remove(text, OURS, receipt);
        if (text.equals(rest)) {
            throw new Unmergeable("holds our server in another form than a [" + TABLE + "] table");
        }
        requireSameOthers(text, rest == null ? "" : rest);
        return rest;
    }

    @Override
    public String snippet() {
        List<String> quoted =
                command.stream().map(word -> new JsonPrimitive(word).toString()).toList();
        return "[" + TABLE + "]\ncommand = " + quoted.get(0) + "\nargs = " + quoted.subList(1, quoted.size());
    }

    private static void requireSameOthers(String before, String after) {
        if (!otherSettings(before).equals(otherSettings(after))) {
            throw new Unmergeable("would lose a setting");
        }
    }

    private static Map<String, String> otherSettings(String text) {
        return parse(text).dottedEntrySet().stream()
                .filter(entry -> !entry.getKey().startsWith(TABLE + "."))
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        entry -> entry.getValue() instanceof TomlArray array
                                ? array.toJson()
                                : entry.getValue().toString()));
    }

    private static TomlParseResult parse(String text) {
        TomlParseResult result = Toml.parse(text.replace("\uFEFF", ""));
        if (result.hasErrors()) {
            throw new Unmergeable("is not TOML 1.0: see line "
                    + result.errors().get(0).position().line());
        }
        return result;
    }
}
