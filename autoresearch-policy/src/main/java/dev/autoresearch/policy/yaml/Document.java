package dev.autoresearch.policy.yaml;

import dev.autoresearch.policy.UserError;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A piece of some YAML file other than a policy. Whatever is wrong with it is a {@link UserError} with its place. */
public final class Document {
    private final String name;
    private final Node node;

    private Document(String name, Node node) {
        this.name = name;
        this.node = node;
    }

    public static Document read(String file, byte[] bytes) {
        Problems problems = new Problems();
        try {
            Node root = YamlReader.read(new YamlSource(file, bytes), problems);
            problems.throwIfAny();
            return new Document("The file", root);
        } catch (Invalid e) {
            throw new UserError(e.position() + ": " + e.getMessage(), e);
        } catch (PolicyException e) {
            throw new UserError(String.join("\n", e.problems()), e);
        }
    }

    /** A sentence that offers the closest of the known names, or else all of them. */
    public static String suggest(String name, Collection<String> known) {
        return Spelling.suggest(name, known);
    }

    public boolean isList() {
        return node instanceof Node.Sequence;
    }

    public String text() {
        if (!(node instanceof Node.Scalar scalar)) {
            throw mismatch("text");
        }
        if (scalar.cut()) {
            throw problem("is cut short by a #, which starts a comment. Put it in quotes.");
        }
        return scalar.text();
    }

    /** A lone item stands for a list. */
    public List<Document> items() {
        return node instanceof Node.Sequence sequence
                ? sequence.items().stream()
                        .map(item -> new Document(name, item))
                        .toList()
                : List.of(this);
    }

    /** In the order of the file. */
    public Map<String, Document> entries() {
        if (!(node instanceof Node.Mapping mapping)) {
            throw mismatch("a map");
        }
        Map<String, Document> entries = new LinkedHashMap<>();
        for (Node.Entry entry : mapping.entries()) {
            String key = entry.key().text();
            if (entries.put(key, new Document(key, entry.value())) != null) {
                throw new Document(key, entry.key()).problem("is given twice. Remove one.");
            }
        }
        return entries;
    }

    public Optional<Document> find(String key) {
        return Optional.ofNullable(entries().get(key));
    }

    public Document get(String key) {
        return find(key).orElseThrow(() -> problem("lacks `" + key + "`. Add it."));
    }

    /** This map, if it has no key but these. */
    public Document withKeysAmong(List<String> known) {
        entries().forEach((key, value) -> {
            if (!known.contains(key)) {
                throw value.problem("is no key here. " + suggest(key, known));
            }
        });
        return this;
    }

    /** An error at this place. The predicate completes a sentence that begins with its key. */
    public UserError problem(String predicate) {
        return new UserError(node.position() + ": " + name + " " + predicate);
    }

    private UserError mismatch(String expected) {
        return problem(String.valueOf(node.mismatch(expected).getMessage()));
    }
}
