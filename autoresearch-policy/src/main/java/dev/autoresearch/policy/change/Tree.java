package dev.autoresearch.policy.change;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The files of one commit or snapshot, for rules that look beyond the changed ones. */
public interface Tree {
    Optional<FileVersion> file(String path);

    /** Every file's path. This walks the whole tree on first use. */
    List<String> paths();

    /** The paths below a folder, which is given with its trailing slash. */
    default Stream<String> pathsIn(String folder) {
        return paths().stream().filter(path -> path.startsWith(folder));
    }
}
