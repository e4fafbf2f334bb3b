package dev.autoresearch.init;

import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.ShellWord;
import dev.autoresearch.io.Text;
import dev.autoresearch.loop.StartGate;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code init} ends with: commands that work as they stand, in the folder in which it was called. */
record NextSteps(
        Repository repository, Path shellFolder, @Nullable Skeleton skeleton) {
    String afterWriting(String policy, List<String> paths) {
        return "Wrote " + String.join(" and ", shown(paths)) + ":\n\n" + policy.indent(4) + "\nNext:\n"
                + steps(List.of(), paths, "Add the autoresearch policy");
    }

    String besidePolicy(String policyPath) {
        Skeleton written = Objects.requireNonNull(skeleton);
        return "Wrote " + shown(written.path()) + ", and left the policy as it is.\nNext:\n"
                + steps(
                        List.of("# In " + shown(policyPath) + ", make it benchmark: {jmh: " + written.className()
                                + "}"),
                        List.of(written.path(), policyPath),
                        "Add a benchmark");
    }

    private String steps(List<String> edits, List<String> paths, String subject) {
        List<String> lines = new ArrayList<>();
        if (skeleton != null) {
            lines.add("# Fill in setUp in " + shown(skeleton.path()) + ". Until then it fails. The POM needs no edit.");
        }
        lines.addAll(edits);
        List<String> others = StartGate.uncommitted(repository).stream()
                .filter(path -> !paths.contains(path))
                .toList();
        if (!others.isEmpty()) {
            lines.add("# Commit, stash or ignore these, which a session would not see: "
                    + Text.some(shown(others), 8, ", "));
        }
        boolean elsewhere = !shellFolder.startsWith(repository.root());
        String git = elsewhere ? "git -C " + ShellWord.quoted(repository.root().toString()) : "git";
        String files = ShellWord.line(elsewhere ? paths : shown(paths));
        boolean ignored = repository
                .git()
                .tryRun(Stream.concat(Stream.of("check-ignore", "--"), paths.stream())
                        .toArray(String[]::new))
                .isPresent();
        lines.add(git + (ignored ? " add -f " : " add ") + files);
        lines.add(git + " commit -m \"" + subject + "\" " + files);
        lines.add("mvn autoresearch:run");
        return String.join("\n", lines).indent(2).stripTrailing();
    }

    private List<String> shown(List<String> paths) {
        return paths.stream().map(this::shown).toList();
    }

    private String shown(String path) {
        Path file = repository.root().resolve(path);
        return Folders.slashed(shellFolder.startsWith(repository.root()) ? shellFolder.relativize(file) : file);
    }
}
