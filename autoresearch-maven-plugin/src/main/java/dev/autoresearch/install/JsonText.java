package dev.autoresearch.install;

import com.google.gson.FormattingStyle;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Edits of a JSON text that follow its layout, and leave every other character where it is. */
record JsonText(String text, JsonNode root) {
    private static final Pattern FIRST_INDENT = Pattern.compile("\\n([ \\t]++)\"");

    static JsonText of(String text) {
        return new JsonText(text, JsonScanner.scan(text));
    }

    Optional<JsonNode> at(List<String> path) {
        Optional<JsonNode> node = Optional.of(root);
        for (String key : path) {
            node = node.flatMap(parent -> parent.child(key));
        }
        return node;
    }

    char opener(JsonNode node) {
        return text.charAt(node.valueStart());
    }

    /** What stands between the brackets. */
    String inside(JsonNode container) {
        return text.substring(container.valueStart() + 1, container.end() - 1);
    }

    JsonText withInside(JsonNode container, String inside) {
        return of(text.substring(0, container.valueStart() + 1) + inside + text.substring(container.end() - 1));
    }

    /** Adds at the end, since Codex knows the hooks that it trusts by their position. An array takes an empty key. */
    JsonText with(JsonNode container, String key, JsonElement value) {
        String newline = text.contains("\r\n") ? "\r\n" : "\n";
        Matcher firstIndent = FIRST_INDENT.matcher(text);
        String step = firstIndent.find() ? firstIndent.group(1) : "  ";
        String outerBreak = newline + indentAt(container.valueStart());
        List<JsonNode> siblings = container.children();
        boolean isOneLine = !inside(container).contains("\n");
        boolean staysOneLine = isOneLine && !siblings.isEmpty();

        FormattingStyle style = staysOneLine
                ? FormattingStyle.COMPACT.withSpaceAfterSeparators(true)
                : FormattingStyle.PRETTY.withIndent(step);
        String entry = (key.isEmpty() ? "" : new JsonPrimitive(key) + ": ")
                + new GsonBuilder()
                        .disableHtmlEscaping()
                        .setFormattingStyle(style)
                        .create()
                        .toJson(value);
        entry = staysOneLine ? " " + entry : ("\n" + entry).replace("\n", outerBreak + step);

        StringBuilder edited = new StringBuilder(text);
        int end = blankStart(container.end() - 1);
        if (siblings.isEmpty()) {
            edited.insert(end, isOneLine && inside(container).isBlank() ? entry + outerBreak : entry);
        } else {
            JsonNode last = siblings.get(siblings.size() - 1);
            edited.insert(end, last.comma() < 0 ? entry : entry + ",");
            edited.insert(last.end(), last.comma() < 0 ? "," : "");
        }
        return of(edited.toString());
    }

    JsonText without(JsonNode container, JsonNode child) {
        StringBuilder edited = new StringBuilder(text);
        if (child.comma() >= 0) {
            edited.deleteCharAt(child.comma());
        }
        int start = blankStart(child.start());
        // The line break before the child may be what ends a comment.
        boolean endsLine = edited.substring(child.end()).lines().limit(1).allMatch(String::isBlank);
        int index = container.children().indexOf(child);
        int previous = index == 0
                ? container.valueStart()
                : container.children().get(index - 1).end();
        boolean followsComment = text.substring(Math.max(previous, text.lastIndexOf('\n', start - 1)), start)
                .contains("//");
        edited.delete(followsComment && !endsLine ? child.start() : start, child.end());
        if (child.comma() < 0 && index > 0) {
            edited.deleteCharAt(container.children().get(index - 1).comma());
        }
        return of(edited.toString());
    }

    /** Where the spaces before a place begin, with one line break if they follow one. */
    private int blankStart(int place) {
        int start = place;
        while (text.charAt(start - 1) == ' ' || text.charAt(start - 1) == '\t') {
            start--;
        }
        if (text.startsWith("\r\n", start - 2)) {
            return start - 2;
        }
        return text.charAt(start - 1) == '\n' ? start - 1 : start;
    }

    private String indentAt(int place) {
        String line = text.substring(text.lastIndexOf('\n', place) + 1, place);
        return line.substring(0, line.length() - line.stripLeading().length());
    }
}
