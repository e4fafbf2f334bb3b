package dev.autoresearch.regression;

import dev.autoresearch.audit.Base;
import dev.autoresearch.audit.Policies;
import dev.autoresearch.build.Artifacts;
import dev.autoresearch.git.Commits;
import dev.autoresearch.git.Repository;
import dev.autoresearch.git.Worktree;
import dev.autoresearch.io.Console;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.secrets.SecretScanner;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.referee.Aspect;
import dev.autoresearch.referee.Inspector;
import dev.autoresearch.referee.Rejection;
import dev.autoresearch.referee.Workshop;
import dev.autoresearch.sandbox.OfflineMaven;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.SessionLock;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares HEAD with the commit at which it left the base, under the base's policy. */
public record RegressionGoal(Path project, Options options, OfflineMaven maven, Artifacts artifacts, Console console) {
    /** {@code environment} holds the CI system's variables. */
    public record Options(
            @Nullable String base, @Nullable String profile, boolean bisect, Map<String, String> environment) {}

    public RegressionReport run() {
        return run("HEAD");
    }

    /** With another commit in the place of HEAD. */
    public RegressionReport run(String commit) {
        try (ProcessRunner git = new ProcessRunner();
                Repository repository = Repository.open(git, project)) {
            Base base = options.base() != null
                    ? Base.named(repository, options.base())
                    : Base.inferred(repository, options.environment());
            String tip = Optional.ofNullable(base.commit())
                    .orElseThrow(() -> new UserError(
                            "There is nothing before the root to compare with. Name a branch or commit."));
            String head = repository.resolve(commit).orElseThrow();
            String fork = repository
                    .git()
                    .tryRun("merge-base", tip, head)
                    .orElseThrow(() -> new UserError("HEAD and " + base.name()
                            + " have no commit in common here. In a shallow clone, run git fetch --unshallow."));
            if (!repository
                    .git()
                    .run("status", "--porcelain", "--untracked-files=no")
                    .isEmpty()) {
                console.warn("Uncommitted changes are not compared.");
            }
            if (fork.equals(head)) {
                return new RegressionReport(base.name(), fork, head, List.of(), Map.of());
            }
            Policy policy = Policies.atOrDefaults(repository.tree(tip), options.profile(), artifacts);
            SecretScanner secrets = new SecretScanner(policy.secrets());
            try {
                return compare(repository, policy, base.name(), fork, head).redacted(secrets::redact);
            } catch (Rejection rejection) {
                throw new UserError(
                        "The base " + fork + " cannot be compared with: " + secrets.redact(rejection.reason())
                                + (fork.equals(tip)
                                        ? "\nMend it there, or name another with -Dautoresearch.base."
                                        : "\nThe policy is that of " + base.name()
                                                + ", which has moved on since. Merge it in, or rebase onto it."));
            }
        }
    }

    private RegressionReport compare(Repository repository, Policy policy, String baseName, String fork, String head) {
        SessionFolder folder = new SessionFolder(
                new StateFolder(repository.root()).create().path().resolve("regression"));
        SessionLock lock = SessionLock.take(folder);
        try (lock) {
            try (Workshop workshop = Workshop.open(
                    policy,
                    repository,
                    project,
                    folder.work(),
                    ProcessRunner.succeeding(folder.id()),
                    maven,
                    artifacts,
                    console)) {
                console.info("Building and testing the base ...");
                try (Inspector inspector = workshop.begin(
                        equipment -> new Inspector(policy, equipment, fork),
                        equipment -> new Inspector(policy, equipment, Commits.usersOwnUpTo(repository.git(), fork))
                                .close())) {
                    console.info("Comparing HEAD with it ...");
                    List<Aspect> aspects = inspector.inspect(head, name -> true);
                    Map<String, List<String>> culprits = options.bisect()
                            ? new Bisection(repository.git(), inspector, console).culprits(fork, head, aspects)
                            : Map.of();
                    return new RegressionReport(baseName, fork, head, aspects, culprits);
                }
            } finally {
                Worktree.removeAllIn(repository, folder.work());
            }
        }
    }
}
