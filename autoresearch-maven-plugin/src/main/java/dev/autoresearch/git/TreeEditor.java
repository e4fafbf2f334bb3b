package dev.autoresearch.git;

import static java.util.stream.Collectors.joining;

import dev.autoresearch.io.Folders;
import java.nio.file.Path;
import java.util.Map;

/** Makes trees from a commit's, in an index of its own. No file is checked out. */
public final class TreeEditor {
    private final Git git;

    /** {@code scratch} is a folder for the index, which serves one editor at a time. */
    public TreeEditor(Repository repository, Path scratch, String commit) {
        Path index = Folders.create(scratch).resolve("edited.index");
        // Quoted, a name that is not UTF-8 survives being a string.
        git = repository
                .git()
                .withEnvironment(Map.of("GIT_INDEX_FILE", index.toString()))
                .withSettings("core.quotePath=true", "core.sparseCheckout=false", "core.splitIndex=false");
        git.run("read-tree", commit);
    }

    public TreeEditor put(String path, String text) {
        String blob = git.runWithInput(text, "hash-object", "-w", "--stdin");
        git.run("update-index", "--add", "--cacheinfo", "100644", blob, path);
        return this;
    }

    /** Every path that differs between two commits becomes as it is in the second, which may be absent. */
    public TreeEditor take(String from, String to) {
        String entries = git.run("diff-tree", "-r", "--no-renames", "--ignore-submodules=none", from, to)
                .lines()
                .map(line -> line.replaceFirst("^:\\d+ (\\d+) \\w+ (\\w+) \\w+\t", "$1 $2\t") + "\n")
                .collect(joining());
        git.runWithInput(entries, "update-index", "--index-info");
        return this;
    }

    public String treeId() {
        return git.run("write-tree", "--missing-ok");
    }
}
