package dev.autoresearch.install;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the values in JSON that may have comments and trailing commas. Gson does not say where a value lies. */
final class JsonScanner {
    private static final int MAX_DEPTH = 200;
    private static final Pattern GAP = Pattern.compile("[ \\t\\r\\n\\uFEFF]++|//[^\\r\\n]*+|(?s)/\\*.*?\\*/");
    private static final Pattern LITERAL = Pattern.compile("true|false|null|-?\\d++(\\.\\d++)?([eE][-+]?\\d++)?");

    private final String text;
    private final Matcher gap;
    private final Matcher literal;
    private int at;

    private JsonScanner(String text) {
        this.text = text;
        this.gap = GAP.matcher(text);
        this.literal = LITERAL.matcher(text);
    }

    static JsonNode scan(String text) {
        JsonScanner scanner = new JsonScanner(text);
        scanner.skipGap();
        JsonNode root = scanner.value("", scanner.at, 0);
        if (scanner.at < text.length() || root.comma() >= 0) {
            throw scanner.expected("the end of the file");
        }
        return root;
    }

    /** Whether the text holds no more than white space and comments. */
    static boolean isEmpty(String text) {
        JsonScanner scanner = new JsonScanner(text);
        scanner.skipGap();
        return scanner.at == text.length();
    }

    private JsonNode value(String key, int start, int depth) {
        int valueStart = at;
        String string = "";
        List<JsonNode> children = List.of();
        if (sees('{') || sees('[')) {
            children = children(depth + 1);
        } else if (sees('"')) {
            string = string();
        } else if (literal.region(at, text.length()).lookingAt()) {
            at = literal.end();
        } else {
            throw expected("a value");
        }
        int end = at;
        skipGap();
        int comma = sees(',') ? at++ : -1;
        skipGap();
        return new JsonNode(key, start, valueStart, end, comma, string, children);
    }

    private List<JsonNode> children(int depth) {
        if (depth > MAX_DEPTH) {
            throw expected("at most " + MAX_DEPTH + " levels");
        }
        char closer = text.charAt(at++) == '{' ? '}' : ']';
        List<JsonNode> children = new ArrayList<>();
        skipGap();
        while (!sees(closer)) {
            int start = at;
            JsonNode child = value(closer == '}' ? key() : "", start, depth);
            children.add(child);
            if (child.comma() < 0 && !sees(closer)) {
                throw expected("a comma or " + closer);
            }
        }
        at++;
        return children;
    }

    private String key() {
        if (!sees('"')) {
            throw expected("a key in double quotes");
        }
        String key = string();
        skipGap();
        if (!sees(':')) {
            throw expected("a colon");
        }
        at++;
        skipGap();
        return key;
    }

    private String string() {
        int start = at++;
        for (; !sees('"'); at += sees('\\') ? 2 : 1) {
            if (at >= text.length() || sees('\n')) {
                throw expected("a closing quote");
            }
        }
        try {
            return JsonParser.parseString(text.substring(start, ++at)).getAsString();
        } catch (JsonParseException e) {
            throw expected("a valid escape, or two backslashes");
        }
    }

    private void skipGap() {
        while (gap.region(at, text.length()).lookingAt()) {
            at = gap.end();
        }
    }

    private boolean sees(char wanted) {
        return at < text.length() && text.charAt(at) == wanted;
    }

    private Unmergeable expected(String what) {
        long line = 1 + text.chars().limit(at).filter(c -> c == '\n').count();
        return new Unmergeable("is not JSON: line " + line + " needs " + what);
    }
}
