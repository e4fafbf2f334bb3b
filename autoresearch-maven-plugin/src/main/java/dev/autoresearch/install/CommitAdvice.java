package dev.autoresearch.install;

import dev.autoresearch.git.Git;
import dev.autoresearch.guard.Locations;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.ShellWord;
import dev.autoresearch.policy.SecretSettings;
import dev.autoresearch.policy.secrets.SecretScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Says how to commit the files that were set up, since a session needs a clean checkout. */
final class CommitAdvice {
    private CommitAdvice() {}

    static String of(Git git, List<Changes.Change> changes, String subject) {
        // Each entry is two letters, a space and a path. Ignored and unchanged files have none.
        Set<String> uncommitted = new TreeSet<>();
        Stream.of(git.run("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all")
                        .split("\0"))
                .filter(entry -> !entry.isEmpty())
                .forEach(entry -> uncommitted.add(entry.substring(3)));
        SecretScanner secrets = new SecretScanner(SecretSettings.NONE);
        List<String> lines = new ArrayList<>();
        Set<String> paths = new TreeSet<>();
        for (Changes.Change change : changes) {
            String path = Locations.relative(Folders.real(git.directory()), change.file());
            if (!uncommitted.contains(path)) {
                continue;
            }
            if (change.after() != null && !secrets.scanMessage(change.after()).isEmpty()) {
                lines.add(path + " seems to hold a secret of yours. Take that out before you commit the file, or have"
                        + " git ignore it.");
            } else {
                paths.add(quoted(path.replaceFirst("autoresearch-[^/]+/SKILL\\.md$", "autoresearch-*")));
            }
        }
        if (!paths.isEmpty()) {
            String files = String.join(" ", paths);
            lines.add("A session needs a clean checkout, so commit. Agent settings are off limits to experiments: audit"
                    + " this commit with -Dautoresearch.profile=secrets. In " + git.directory() + ":");
            lines.add("  git add " + files + " && git commit -m \"" + subject + "\" " + files);
        }
        return String.join("\n", lines);
    }

    private static String quoted(String path) {
        return path.matches("[\\w./*-]+") && path.contains("*") ? '"' + path + '"' : ShellWord.quoted(path);
    }
}
