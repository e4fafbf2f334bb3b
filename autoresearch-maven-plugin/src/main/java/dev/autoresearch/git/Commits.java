package dev.autoresearch.git;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes commit objects without touching any index, HEAD or hook. */
public final class Commits {
    /** Marks a commit that an agent had a hand in. */
    public static final String RUN_TRAILER = "Autoresearch-Run: ";

    private static final Map<String, String> OWN_IDENTITY = Map.of(
            "GIT_AUTHOR_NAME", "autoresearch",
            "GIT_AUTHOR_EMAIL", "autoresearch@localhost",
            "GIT_COMMITTER_NAME", "autoresearch",
            "GIT_COMMITTER_EMAIL", "autoresearch@localhost");

    private Commits() {}

    /** The commit itself, or the latest before it that no agent had a hand in. */
    public static String usersOwnUpTo(Git git, String commit) {
        return git.run("rev-list", "-1", "--first-parent", "--invert-grep", "--grep=^" + RUN_TRAILER, commit);
    }

    /** The author is the user, or the plugin where git has no identity, as on many CI machines. */
    public static String create(Git git, String tree, List<String> parents, String message) {
        boolean identified = git.tryRun("var", "GIT_AUTHOR_IDENT").isPresent()
                && git.tryRun("var", "GIT_COMMITTER_IDENT").isPresent();
        List<String> arguments = new ArrayList<>(List.of("commit-tree", tree));
        parents.forEach(parent -> arguments.addAll(List.of("-p", parent)));
        return (identified ? git : git.withEnvironment(OWN_IDENTITY))
                .withSettings("i18n.commitEncoding=UTF-8")
                .runWithInput(message, arguments.toArray(String[]::new));
    }
}
