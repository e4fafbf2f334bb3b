package dev.autoresearch.git;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.UserError;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The folder that an agent edits. Its {@code .git} is a throwaway repository, so whatever the agent does with git
 * reaches neither the user's repository nor the snapshot, which reads the files alone.
 */
public final class AgentTree {
    private final Repository repository;
    private final Path root;
    private final Path index;
    private final List<String> hidden;
    private final Git files;
    private final Path objects;
    private final boolean withHistory;
    private String commit = "";

    /** @param hidden files that the agent must not see, in the tree or through git */
    public AgentTree(Repository repository, Path root, List<String> hidden) {
        this(repository, root, hidden, hidden.isEmpty());
    }

    private AgentTree(Repository repository, Path root, List<String> hidden, boolean withHistory) {
        this.withHistory = withHistory;
        this.repository = repository;
        this.root = root;
        this.index = root.resolveSibling(root.getFileName() + ".index");
        this.hidden = hidden;
        this.files = repository
                .git()
                .in(root)
                .withEnvironment(Map.of(
                        "GIT_DIR", repository.gitDirectory().toString(),
                        "GIT_WORK_TREE", root.toString()));
        this.objects = new GitFolder(repository).objects();
    }

    public Path root() {
        return root;
    }

    public List<String> hidden() {
        return hidden;
    }

    /** Whether its repository borrows the user's objects, so that the agent can read the project's history. */
    public boolean hasHistory() {
        return withHistory;
    }

    /** Another tree beside this one, which hides the same. */
    public AgentTree sibling(String name) {
        return new AgentTree(repository, root.resolveSibling(name), hidden, withHistory);
    }

    /** This tree, for an agent that is not to learn from git what was done before. */
    public AgentTree withoutHistory() {
        return new AgentTree(repository, root, hidden, false);
    }

    /** Applies a patch to the files, and says whether it fitted. */
    public boolean apply(String patch) {
        try {
            repository.git().in(root).runWithInput(patch, "apply", "--whitespace=nowarn", "-");
            return true;
        } catch (UserError doesNotFit) {
            return false;
        }
    }

    /** Leaves exactly the commit's files, less the hidden ones. */
    public void reset(String commit) {
        this.commit = commit;
        if (!Files.isDirectory(root, LinkOption.NOFOLLOW_LINKS)) {
            Folders.delete(root);
        }
        Folders.delete(Folders.create(root).resolve(".git"));
        Checkouts.reset(files.withEnvironment(Map.of("GIT_INDEX_FILE", index.toString())), commit);
        hidden.forEach(path -> Folders.delete(root.resolve(path)));

        Git own = repository.git().in(root);
        own.run("init", "-q", "--template=");
        if (hasHistory()) {
            Folders.write(root.resolve(".git/objects/info/alternates"), objects + "\n");
            Path shallow = objects.resolveSibling("shallow");
            if (Files.exists(shallow)) {
                Folders.write(root.resolve(".git/shallow"), Folders.read(shallow));
            }
            own.run("read-tree", commit);
            own.run("update-ref", "--no-deref", "HEAD", commit);
        } else {
            own.run("add", "--all", "--force");
            own.run("update-ref", "--no-deref", "HEAD", Commits.create(own, own.run("write-tree"), List.of(), "Start"));
        }
    }

    /** The files as they are now, against the commit of the last reset. */
    public Snapshot snapshot() {
        return repository.snapshot(files, commit, hidden, root.resolveSibling(""));
    }
}
