package dev.autoresearch.session;

import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.JournalReader;
import dev.autoresearch.policy.UserError;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** {@code .autoresearch/} at the root of a checkout, which holds all runtime state and ignores itself. */
public final class StateFolder {
    public static final String NAME = ".autoresearch";

    private final Path path;

    public StateFolder(Path checkout) {
        path = checkout.resolve(NAME);
    }

    public Path path() {
        return path;
    }

    public StateFolder create() {
        Path ignore = path.resolve(".gitignore");
        if (!Files.exists(ignore) || Folders.read(ignore).isEmpty()) {
            Folders.write(ignore, "*\n");
        }
        return this;
    }

    public List<SessionFolder> sessions() {
        return sessionsIn("sessions");
    }

    public List<SessionFolder> archived() {
        return sessionsIn("archive");
    }

    private List<SessionFolder> sessionsIn(String name) {
        return Folders.list(path.resolve(name)).stream()
                .map(SessionFolder::new)
                .filter(folder -> Files.exists(folder.journal()))
                .toList();
    }

    /** The goal's session, which need not exist yet. */
    public SessionFolder sessionOf(String goal) {
        SessionFolder distinct = session(Slug.distinct(goal));
        SessionFolder plain = session(Slug.of(goal));
        boolean taken = JournalReader.goalOf(plain.journal())
                .filter(owner -> !Slug.sameGoal(owner, goal))
                .isPresent();
        return taken || Files.exists(distinct.journal()) ? distinct : plain;
    }

    /** The repository's other worktrees, but for those in which sessions do their work. */
    public static List<Path> otherCheckouts(Repository repository) {
        return repository
                .git()
                .run("worktree", "list", "--porcelain")
                .lines()
                .filter(line -> line.startsWith("worktree "))
                .map(line -> Path.of(line.substring("worktree ".length())))
                .filter(checkout -> !checkout.equals(repository.root()))
                .filter(checkout -> !checkout.toString().contains(File.separator + NAME + File.separator))
                .toList();
    }

    /** Refs are shared by all of a repository's worktrees, so a session belongs to the one that began it. */
    static void requireNotBegunElsewhere(Repository repository, SessionFolder folder) {
        otherCheckouts(repository).stream()
                .filter(checkout -> JournalReader.hasBaseline(
                        new StateFolder(checkout).session(folder.slug()).journal()))
                .findFirst()
                .ifPresent(checkout -> {
                    throw new UserError("The session " + folder.slug() + " belongs to the worktree " + checkout
                            + ". Resume or clear it there, or choose another goal.");
                });
    }

    public Path archive(String name) {
        return path.resolve("archive").resolve(name);
    }

    public boolean isPaused() {
        return Files.exists(sentinel());
    }

    public void pause() {
        create();
        Folders.write(sentinel(), "");
    }

    public void resume() {
        Folders.delete(sentinel());
    }

    private Path sentinel() {
        return path.resolve(".autoresearch-off");
    }

    private SessionFolder session(String slug) {
        try {
            return new SessionFolder(path.resolve("sessions").resolve(slug));
        } catch (InvalidPathException e) {
            throw new UserError(
                    "This locale cannot spell the goal as a folder name. Run Maven with LC_ALL=C.UTF-8.", e);
        }
    }
}
