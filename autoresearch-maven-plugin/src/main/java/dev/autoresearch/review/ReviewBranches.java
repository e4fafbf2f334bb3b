package dev.autoresearch.review;

import static java.util.stream.Collectors.joining;

import dev.autoresearch.git.Git;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.ShellWord;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.session.Slug;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A session's review branches. Those of an earlier call are replaced, unless the user has taken them over. */
final class ReviewBranches {
    private static final String NAMESPACE = "autoresearch-review";
    private static final String HEADS = "refs/heads/";

    private final Git git;
    private final String prefix;

    /** Lists each branch that was ever made here, with its commit. */
    private final Path record;

    ReviewBranches(Git git, String slug, Path record) {
        this.git = git;
        this.prefix = NAMESPACE + "/" + slug;
        this.record = record;
    }

    String nameFor(int number, String subject) {
        boolean hasWords = subject.codePoints().anyMatch(Character::isLetterOrDigit);
        return String.format(Locale.ROOT, "%s/%02d-%s", prefix, number, hasWords ? Slug.of(subject) : "change");
    }

    /** The earlier branches with their commits. Any that is not ours to replace is an error. */
    Map<String, String> requireReplaceable() {
        List<String> made = recorded().lines().toList();
        Map<String, String> earlier = new HashMap<>();
        for (String line : git.run(
                        "for-each-ref", "--format=%(refname:lstrip=2) %(objectname) %(worktreepath)", HEADS + NAMESPACE)
                .lines()
                .toList()) {
            String[] fields = line.split(" ", 3);
            String name = fields[0];
            if (!(name + "/").startsWith(prefix + "/") && !name.equals(NAMESPACE)) {
                continue;
            }
            if (!made.contains(name + " " + fields[1])) {
                throw new UserError(
                        "The branch %s is in the way, and is not as finalize left it. Keep it under another name: git branch -m %s"
                                .formatted(
                                        name,
                                        ShellWord.line(List.of(name, name.replaceFirst("autoresearch-", "my-")))));
            }
            if (!fields[2].isEmpty()) {
                throw new UserError("The branch " + name + " is checked out in " + fields[2]
                        + ", and would be replaced. Switch to another there.");
            }
            earlier.put(name, fields[1]);
        }
        return earlier;
    }

    /** All of it happens, or none of it. */
    void replaceWith(List<Review.Branch> branches) {
        Map<String, String> earlier = requireReplaceable();
        Folders.write(
                record,
                branches.stream()
                        .map(branch -> branch.name() + " " + branch.tip() + "\n")
                        .collect(joining("", recorded(), "")));
        List<String> commands = new ArrayList<>();
        for (Review.Branch branch : branches) {
            String old = earlier.remove(branch.name());
            commands.add((old == null ? "create " : "update ") + HEADS + branch.name() + " " + branch.tip()
                    + (old == null ? "" : " " + old));
        }
        earlier.forEach((name, old) -> commands.add("delete " + HEADS + name + " " + old));
        git.runWithInput(
                String.join("\n", commands) + "\n",
                "update-ref",
                "--no-deref",
                "-m",
                "autoresearch finalize",
                "--stdin");
    }

    private String recorded() {
        return Files.exists(record) ? Folders.read(record) : "";
    }
}
