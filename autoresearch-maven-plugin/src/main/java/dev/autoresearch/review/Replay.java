package dev.autoresearch.review;

import dev.autoresearch.git.Commits;
import dev.autoresearch.git.Git;
import dev.autoresearch.git.Repository;
import dev.autoresearch.git.TreeEditor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes a group's commits again on the base. No other group touches its files, so nothing can conflict. */
record Replay(Repository repository, Path scratch, String base) {
    private static final List<String> IDENTITY = List.of(
            "GIT_AUTHOR_NAME",
            "GIT_AUTHOR_EMAIL",
            "GIT_AUTHOR_DATE",
            "GIT_COMMITTER_NAME",
            "GIT_COMMITTER_EMAIL",
            "GIT_COMMITTER_DATE");

    /** Oldest first. Authors and dates are the originals', so a group always gives the same commits. */
    List<String> commitsOf(Group group) {
        TreeEditor tree = new TreeEditor(repository, scratch, base);
        List<String> commits = new ArrayList<>();
        String parent = base;
        for (Keep keep : group.keeps()) {
            parent = copy(
                    keep.commit(), tree.take(keep.commit() + "^", keep.commit()).treeId(), parent);
            commits.add(parent);
        }
        return commits;
    }

    /** Whether merging all these tips gives exactly the files of that commit. */
    boolean addUpTo(List<String> tips, String commit) {
        TreeEditor tree = new TreeEditor(repository, scratch, base);
        tips.forEach(tip -> tree.take(base, tip));
        return tree.treeId().equals(repository.git().run("rev-parse", commit + "^{tree}"));
    }

    private String copy(String original, String tree, String parent) {
        Git git = repository.git();
        String[] fields = git.run(
                        "log",
                        "-1",
                        "--encoding=UTF-8",
                        "--date=raw",
                        "--format=%an%n%ae%n%ad%n%cn%n%ce%n%cd%n%B",
                        original,
                        "--")
                .split("\n", IDENTITY.size() + 1);
        Map<String, String> identity = new HashMap<>();
        IDENTITY.forEach(name -> identity.put(name, fields[IDENTITY.indexOf(name)]));
        return Commits.create(git.withEnvironment(identity), tree, List.of(parent), fields[IDENTITY.size()]);
    }
}
