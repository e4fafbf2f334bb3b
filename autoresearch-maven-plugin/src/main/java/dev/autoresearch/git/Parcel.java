package dev.autoresearch.git;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.ProcessRunner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/**
 * Stand-ins for three commits, with their files and none of their history, for a machine without the repository.
 *
 * @param head holds the policy
 * @param start the commit to work from. Its parent is the user's own commit before it, unless it is that itself
 * @param pack git's, in Base64
 */
public record Parcel(String head, String start, String pack) {
    private static final long LARGEST_BYTES = 256 << 20;

    public static Parcel of(Repository repository, String head, String start, Path scratch) {
        Git git = repository.git();
        String trusted = Commits.usersOwnUpTo(git, start);
        String headCopy = Commits.create(git, head + "^{tree}", List.of(), "The policy");
        String trustedCopy = Commits.create(git, trusted + "^{tree}", List.of(), "The user's own work");
        String startCopy = trusted.equals(start)
                ? trustedCopy
                : Commits.create(
                        git, start + "^{tree}", List.of(trustedCopy), "Kept work\n\n" + Commits.RUN_TRAILER + "0");
        Path prefix = Folders.create(scratch).resolve("parcel");
        String name =
                git.runWithInput(headCopy + "\n" + startCopy + "\n", "pack-objects", "-q", "--revs", prefix.toString());
        Path file = scratch.resolve("parcel-" + name + ".pack");
        try {
            if (Files.size(file) > LARGEST_BYTES) {
                throw new UserError("The project's files pack to more than " + (LARGEST_BYTES >> 20)
                        + " MB, which is too much to send to another machine. Remove forks.launcher from the policy.");
            }
            return new Parcel(headCopy, startCopy, Base64.getEncoder().encodeToString(Files.readAllBytes(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Folders.delete(scratch);
        }
    }

    /** Makes a repository in an empty folder, with {@code head} checked out. */
    public void unpack(ProcessRunner runner, Path folder) {
        Git git = new Git(runner, folder);
        git.run("init", "-q", "--template=", "--object-format=sha1");
        Path file = Folders.create(folder.resolve(".git/objects/pack")).resolve("pack-parcel.pack");
        try {
            Files.write(file, Base64.getDecoder().decode(pack));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        git.run("index-pack", file.toString());
        git.run("checkout", "-q", "--detach", head);
    }
}
