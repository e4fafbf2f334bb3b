package dev.autoresearch.propose.builtin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.change.Change;
import dev.autoresearch.policy.change.FileChange;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.change.Tree;
import dev.autoresearch.policy.rules.Auditor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Asks the policy about an edit before it is proposed, since a breach would cost a run or stop the session. */
final class PolicyCheck {
    private final Auditor auditor;
    private final Path worktree;

    PolicyCheck(Policy policy, Path worktree) {
        this.auditor = new Auditor(policy);
        this.worktree = worktree;
    }

    /** Why the policy would refuse new content for a file of the worktree. */
    Optional<String> objection(String hypothesis, String path, byte[] content) {
        Tree before = new Worktree(worktree, Map.of());
        Tree after = new Worktree(worktree, Map.of(path, content));
        FileChange edit =
                new FileChange(before.file(path).orElseThrow(), after.file(path).orElseThrow());
        try {
            return auditor.audit(new Change(hypothesis, List.of(edit), before, after)).stream()
                    .findFirst()
                    .map(finding -> finding.rule().id() + ": " + finding.message());
        } catch (UserError unchecked) {
            return Optional.of(String.valueOf(unchecked.getMessage()));
        }
    }

    /** The plain files of a folder, with some edits that have not been written. */
    private record Worktree(Path root, Map<String, byte[]> edits) implements Tree {
        @Override
        public Optional<FileVersion> file(String path) {
            Path file = root.resolve(path);
            if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                return Optional.empty();
            }
            try {
                byte[] content = edits.containsKey(path) ? edits.get(path) : Files.readAllBytes(file);
                return Optional.of(new Content(path, new String(content, ISO_8859_1)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public List<String> paths() {
            try (Stream<Path> files = Files.walk(root)) {
                return files.filter(Files::isRegularFile)
                        .map(file -> Folders.slashed(root.relativize(file)))
                        .sorted()
                        .toList();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** A file that is its own content id, one byte to a char. */
    private record Content(String path, String contentId) implements FileVersion {
        @Override
        public Mode mode() {
            return Mode.FILE;
        }

        @Override
        public long size() {
            return contentId.length();
        }

        @Override
        public byte[] bytes() {
            return contentId.getBytes(ISO_8859_1);
        }

        @Override
        public InputStream open() {
            return new ByteArrayInputStream(bytes());
        }
    }
}
