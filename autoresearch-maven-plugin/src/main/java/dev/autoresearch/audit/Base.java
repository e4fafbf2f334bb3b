package dev.autoresearch.audit;

import dev.autoresearch.git.Repository;
import dev.autoresearch.policy.UserError;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The commit that a change is to be merged into, and that supplies the policy.
 *
 * @param commit null where there is nothing before the change
 */
public record Base(String name, @Nullable String commit) {
    static final Base ROOT = new Base("root", null);

    // Branches go by their full names, or a tag called `main` would be taken for the branch.
    private static final String LOCAL = "refs/heads/";
    private static final String REMOTES = "refs/remotes/";
    private static final String ORIGIN = REMOTES + "origin/";
    private static final List<String> DEFAULT_BRANCHES =
            List.of(ORIGIN + "HEAD", ORIGIN + "main", ORIGIN + "master", LOCAL + "main", LOCAL + "master");
    private static final List<String> TARGET_BRANCH_VARIABLES = List.of(
            "GITHUB_BASE_REF",
            "CI_MERGE_REQUEST_TARGET_BRANCH_NAME",
            "CI_EXTERNAL_PULL_REQUEST_TARGET_BRANCH_NAME",
            "CHANGE_TARGET",
            "ghprbTargetBranch",
            "SYSTEM_PULLREQUEST_TARGETBRANCH",
            "BITBUCKET_PR_DESTINATION_BRANCH");

    public static Base named(Repository repository, String name) {
        if (name.equals(ROOT.name())) {
            return ROOT;
        }
        List<String> readings = name.matches("\\p{XDigit}{40}")
                ? List.of(name)
                : List.of(LOCAL + name, REMOTES + name, name, ORIGIN + name);
        return first(repository, readings)
                .orElseThrow(() ->
                        new UserError("The base `" + name + "` is not a commit here. Check the name, or fetch it with: "
                                + fetch(name.replaceFirst("^(refs/remotes/|refs/heads/)?(origin/)?", ""))));
    }

    /** The branch that CI is merging into, or else the default branch. */
    public static Base inferred(Repository repository, Map<String, String> environment) {
        for (String variable : TARGET_BRANCH_VARIABLES) {
            String branch = environment.getOrDefault(variable, "").strip().replaceFirst("^" + LOCAL, "");
            if (!branch.isEmpty()) {
                return first(repository, List.of(ORIGIN + branch, LOCAL + branch))
                        .orElseThrow(() -> new UserError(variable + " names the target branch `" + branch
                                + "`, which this clone lacks. Fetch it with: " + fetch(branch)));
            }
        }
        return first(repository, DEFAULT_BRANCHES)
                .orElseThrow(() -> new UserError(
                        "There is no origin/HEAD, main or master to compare with. Fetch one (" + fetch("main")
                                + "), or name the base with -Dautoresearch.base=BRANCH (--base in plain java)."));
    }

    private static Optional<Base> first(Repository repository, List<String> revisions) {
        Map<String, String> commits = repository.resolveAll(revisions);
        return revisions.stream()
                .filter(commits::containsKey)
                .findFirst()
                .map(revision -> new Base(revision.replaceFirst("^refs/(heads|remotes)/", ""), commits.get(revision)));
    }

    /** The command is there to be pasted, so a name that a shell would act on stays out of it. */
    private static String fetch(String name) {
        if (name.matches("\\p{XDigit}{40}")) {
            return "git fetch origin " + name;
        }
        return name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_./-]*")
                ? "git fetch origin +" + LOCAL + name + ":" + ORIGIN + name
                : "git fetch origin '+" + LOCAL + "*:" + ORIGIN + "*'";
    }
}
