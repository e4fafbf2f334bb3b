package dev.autoresearch.guard;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.change.Tree;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A folder, as the rules read a commit. */
record DiskTree(Path root) implements Tree {
    @Override
    public Optional<FileVersion> file(String path) {
        Path location = root.resolve(path);
        return Files.isRegularFile(location) ? Optional.of(new DiskFile(path, location, "")) : Optional.empty();
    }

    @Override
    public List<String> paths() {
        return pathsIn("").toList();
    }

    @Override
    public Stream<String> pathsIn(String folder) {
        return Folders.list(root.resolve(folder)).stream().flatMap(entry -> {
            String path = folder + entry.getFileName();
            return Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) ? pathsIn(path + "/") : Stream.of(path);
        });
    }
}
