package dev.autoresearch.init;

import dev.autoresearch.audit.Policies;
import dev.autoresearch.git.Commits;
import dev.autoresearch.git.Repository;
import dev.autoresearch.git.TreeEditor;
import dev.autoresearch.io.Text;
import dev.autoresearch.loop.Plan;
import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.screen.CommandScreen;
import dev.autoresearch.policy.secrets.SecretScanner;
import dev.autoresearch.referee.Rejection;
import dev.autoresearch.referee.TryOut;
import dev.autoresearch.referee.Workshop;
import java.util.List;
import java.util.Map;

/** Tries a policy that nobody has approved yet, such as one that an agent wrote. It clears the workshop's trees. */
public record DraftTrial(Workshop workshop, Policy trusted) {
    /**
     * Builds, tests and measures HEAD once as the draft says, and returns what came of it. The draft has no say in the
     * sandbox, and what is fetched for it is what the {@code trusted} policy's build needs.
     *
     * @throws UserError with what is wrong with the draft
     */
    public String run(String draft) {
        Repository repository = workshop.repository();
        String head = Plan.headOf(repository);
        SecretScanner secrets = new SecretScanner(trusted.secrets());
        if (!secrets.redact(draft).equals(draft)) {
            throw new UserError("The policy holds a secret. Take it out.");
        }
        Policy policy = Policies.ofText(draft, repository.tree(head), null, workshop.artifacts());
        BenchmarkSettings benchmark = policy.benchmark();
        if (policy.goal() == null || benchmark == null) {
            throw new UserError("The policy needs a goal and a benchmark. Add what it lacks.");
        }
        List<String> refusals = CommandScreen.refusals(policy);
        if (!refusals.isEmpty()) {
            throw new UserError(String.join("\n", refusals));
        }
        String commit = commitWith(workshop, head, Map.of(Policies.FILE_NAME, draft));
        try {
            return workshop.begin(
                    equipment -> {
                        try (TryOut tryOut = new TryOut(policy, equipment, commit)) {
                            return passed(tryOut) + " "
                                    + tryOut.measure(benchmark).describe();
                        }
                    },
                    unconfined -> new TryOut(trusted, unconfined, head).close());
        } catch (Rejection rejection) {
            throw new UserError(secrets.redact(rejection.reason()), rejection);
        }
    }

    /** HEAD as it will be with the new files, so that a licence check in the build sees them. No ref holds it. */
    static String commitWith(Workshop workshop, String head, Map<String, String> files) {
        TreeEditor tree =
                new TreeEditor(workshop.repository(), workshop.sandbox().trees(), head);
        files.forEach(tree::put);
        return Commits.create(workshop.repository().git(), tree.treeId(), List.of(head), "Try a policy");
    }

    static String passed(TryOut tryOut) {
        return Text.count(tryOut.tests().executed(), "test") + " passed.";
    }
}
