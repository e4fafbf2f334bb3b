package dev.autoresearch.overview;

import dev.autoresearch.git.History;
import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Text;
import dev.autoresearch.policy.UserError;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run's change, without its secrets: from git for a keep, and from the saved patch for a discard. */
public record Diffs(Repository repository, Redactor redactor) {
    private static final int LONGEST = 200_000;
    private static final long LARGEST_PATCH_BYTES = 4 << 20;

    /** Exactly one is set: the patch, or why there is none. */
    public record Diff(@Nullable String text, @Nullable String absent) {
        public static Diff absent(String why) {
            return new Diff(null, why);
        }
    }

    /** A run has no patch to look for until it is {@code settled}, which those of an open fork round are not. */
    public Diff of(Source source, ShownRun attempt, boolean settled) {
        if (attempt.row().isBaseline()) {
            return Diff.absent("A baseline changes nothing.");
        }
        String commit = attempt.evidence().commit();
        try {
            if (commit != null) {
                return ofCommit(commit, source.isVerified());
            }
            return settled
                    ? source.folder()
                            .map(folder -> ofPatch(folder.patch(attempt.row().run())))
                            .orElse(Diff.absent("That tool saves no patch of this run."))
                    : Diff.absent("The patch is saved when the round is decided.");
        } catch (UserError unchecked) {
            return Diff.absent(
                    "The change could not be checked for secrets, so it is not shown: " + unchecked.getMessage());
        }
    }

    private Diff ofCommit(String id, boolean audited) {
        Optional<String> commit = Optional.of(id).filter(name -> name.matches("\\p{XDigit}{4,40}"));
        if (!audited) {
            commit = commit.flatMap(repository::resolve);
            if (commit.filter(this::addsSecret).isPresent()) {
                return Diff.absent("This commit seems to hold a secret, so it is not shown.");
            }
        }
        return commit.flatMap(name -> repository
                        .git()
                        .tryRun("diff-tree", "--patch", "--root", "--no-commit-id", "--find-renames", name))
                .map(this::shown)
                .orElse(Diff.absent("Its commit is not in this repository."));
    }

    private boolean addsSecret(String commit) {
        return new History(repository)
                .changeOf(commit).files().stream()
                        .anyMatch(file -> !redactor.scanner().scan(file).isEmpty());
    }

    private Diff ofPatch(Path patch) {
        if (!Files.isRegularFile(patch, LinkOption.NOFOLLOW_LINKS)) {
            return Diff.absent("No patch was saved: the run changed nothing, held a secret, or could not be audited.");
        }
        return patch.toFile().length() > LARGEST_PATCH_BYTES
                ? Diff.absent("The patch is too large to show. It is patches/" + patch.getFileName()
                        + " in the session's folder.")
                : shown(Folders.read(patch));
    }

    /** Lines that a change removes, or only stands near, were never audited. */
    private Diff shown(String patch) {
        // Binary data can't be searched in this form, or read.
        String text = patch.replaceAll("(?m)^GIT binary patch\\n(?:(?!diff --git ).*+\\n?)*+", "Binary files differ\n");
        return text.isBlank()
                ? Diff.absent("Its commit changes no file.")
                : new Diff(Text.cut(redactor.safe(text), LONGEST), null);
    }
}
