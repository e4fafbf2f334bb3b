package dev.autoresearch.agent;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.autoresearch.io.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Keeps files out of a tree until it is closed. One that the agent makes in their place stays, for the audit to find. */
record SetAside(List<String> names, Path tree, Path shelf) implements AutoCloseable {
    static SetAside of(List<String> names, Path tree, Path shelf) {
        move(names, tree, Folders.create(shelf));
        return new SetAside(names, tree, shelf);
    }

    @Override
    public void close() {
        move(names, shelf, tree);
        Folders.delete(shelf);
    }

    private static void move(List<String> names, Path from, Path to) {
        try {
            for (String name : names) {
                if (Files.exists(from.resolve(name), NOFOLLOW_LINKS)
                        && !Files.exists(to.resolve(name), NOFOLLOW_LINKS)) {
                    Files.move(from.resolve(name), to.resolve(name));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
