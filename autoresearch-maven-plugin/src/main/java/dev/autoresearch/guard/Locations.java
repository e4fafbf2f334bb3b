package dev.autoresearch.guard;

import dev.autoresearch.io.Folders;
import java.nio.file.Files;
import java.nio.file.Path;

/** Paths as agents write them. */
public final class Locations {
    private Locations() {}

    static Path resolve(Path folder, String name) {
        boolean fromHome = name.equals("~") || name.startsWith("~/");
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        return folder.resolve(fromHome ? home + name.substring(1) : name);
    }

    /** Where the path leads once links are followed, whether or not it exists yet. */
    public static Path real(Path path) {
        Path parent = path.getParent();
        return parent == null || Files.exists(path)
                ? Folders.real(path)
                : real(parent).resolve(path.getFileName()).normalize();
    }

    /** As git spells it. */
    public static String relative(Path folder, Path path) {
        return Folders.slashed(folder.relativize(path));
    }
}
