package dev.autoresearch.review;

import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Text;
import dev.autoresearch.policy.Finding;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.rules.Auditor;
import dev.autoresearch.referee.Assessor;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Rejection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Audits, builds, tests and measures groups by themselves, each once. */
final class Examiner {
    private final Replay replay;
    private final Auditor auditor;
    private final Assessor assessor;
    private final Consumer<String> progress;
    private final Map<Group, Proved> proved = new HashMap<>();
    private final Map<Group, String> faults = new HashMap<>();

    record Proved(Group group, String tip, Assessor.Assessment assessment) {}

    Examiner(Replay replay, Auditor auditor, Assessor assessor, Consumer<String> progress) {
        this.replay = replay;
        this.auditor = auditor;
        this.assessor = assessor;
        this.progress = progress;
    }

    boolean stands(Group group) {
        if (!proved.containsKey(group) && !faults.containsKey(group)) {
            examine(group);
        }
        return proved.containsKey(group);
    }

    Proved require(Group group) {
        stands(group);
        return Optional.ofNullable(proved.get(group))
                .orElseThrow(
                        () -> new UserError("No branch was made, because the kept commits fail even all together:\n"
                                + faults.get(group)
                                + "\nNext: mend that on a branch from the session's, and review it as one. If the fault is in a step"
                                + " after the tests, -Dautoresearch.phase=test leaves that out, and build: {goals: [verify]} in the"
                                + " policy holds later keeps to it."));
    }

    private void examine(Group group) {
        progress.accept("Trying by itself: "
                + Text.some(group.keeps().stream().map(Keep::subject).toList(), 3, "; "));
        List<String> commits = replay.commitsOf(group);
        String tip = commits.get(commits.size() - 1);
        try {
            commits.forEach(this::audit);
            proved.put(group, new Proved(group, tip, assessor.assess(tip, group.expectedGain())));
        } catch (Rejection rejection) {
            if (rejection.outcome() == Outcome.TAMPERED) {
                throw new UserError(
                        "No branch was made: " + rejection.reason() + ". Read the kept commits closely.", rejection);
            }
            faults.put(group, rejection.reason());
            progress.accept("  That does not stand alone: " + Text.oneLine(rejection.reason(), 200));
        }
    }

    private void audit(String commit) {
        Repository repository = replay.repository();
        String message = repository.git().run("log", "-1", "--encoding=UTF-8", "--format=%B", commit, "--");
        List<Finding> findings = auditor.audit(repository.change(commit + "^", commit, message));
        if (!findings.isEmpty()) {
            throw new Rejection(
                    Outcome.REFUSED,
                    "the policy at HEAD refuses it: "
                            + Text.some(findings.stream().map(Finding::describe).toList(), 10, "\n"));
        }
    }
}
