package dev.autoresearch.playbook.book;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.autoresearch.io.Resources;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.change.Tree;
import dev.autoresearch.policy.yaml.Document;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The playbooks that can be run: the built-in ones, and a commit's own, which replace those of the same name. */
public final class Library {
    public static final String FOLDER = ".autoresearch-playbooks/";
    private static final Pattern OWN = Pattern.compile(Pattern.quote(FOLDER) + "([^/]+)\\.ya?ml");
    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9-]{0,39}");

    /** Read on demand, so that a fault in one playbook stops no other. */
    private final Map<String, Supplier<Playbook>> shelf = new TreeMap<>();

    private Library() {
        Resources.text(Library.class, "index.txt")
                .lines()
                .forEach(name ->
                        shelf.put(name, () -> new Playbook(name, shipped(name + ".yaml"), prompt -> Optional.empty())));
    }

    public static Library builtIn() {
        return new Library();
    }

    public static Library at(Tree tree) {
        Library library = new Library();
        for (String path : tree.paths()) {
            Matcher own = OWN.matcher(path);
            if (!own.matches()) {
                continue;
            }
            if (!NAME.matcher(own.group(1)).matches()) {
                throw new UserError(path + " cannot name a playbook. Use lower-case letters, digits and hyphens.");
            }
            String name = own.group(1);
            library.shelf.put(
                    name,
                    () -> new Playbook(
                            name,
                            Document.read(path, tree.file(path).orElseThrow().bytes()),
                            prompt -> tree.file(FOLDER + prompt).map(file -> new String(file.bytes(), UTF_8))));
        }
        return library;
    }

    public List<Playbook> all() {
        return shelf.values().stream().map(Supplier::get).toList();
    }

    public Playbook named(String name) {
        Supplier<Playbook> playbook = shelf.get(name);
        if (playbook == null) {
            throw new UserError("There is no playbook `%s`. %s One of your own is read from HEAD, as %s<name>.yaml."
                    .formatted(name, Document.suggest(name, shelf.keySet()), FOLDER));
        }
        return playbook.get();
    }

    static Document shipped(String file) {
        return Document.read(
                "built-in " + file, Resources.text(Library.class, file).getBytes(UTF_8));
    }
}
