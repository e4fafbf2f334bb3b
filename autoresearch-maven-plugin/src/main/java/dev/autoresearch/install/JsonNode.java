package dev.autoresearch.install;

import java.util.List;
import java.util.Optional;

/**
 * A value in a JSON text, by its place there.
 *
 * @param key empty in an array and at the top
 * @param start of its key, or of the value if it has none
 * @param comma the place of the comma after it, or -1
 * @param string its content, if it is a string
 */
record JsonNode(String key, int start, int valueStart, int end, int comma, String string, List<JsonNode> children) {
    Optional<JsonNode> child(String name) {
        List<JsonNode> named =
                children.stream().filter(child -> child.key.equals(name)).toList();
        if (named.size() > 1) {
            throw new Unmergeable("has the key \"" + name + "\" twice");
        }
        return named.stream().findFirst();
    }

    boolean mentions(String text) {
        return string.contains(text) || children.stream().anyMatch(child -> child.mentions(text));
    }
}
