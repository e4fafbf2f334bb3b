package dev.autoresearch.policy.rules;

import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.change.Change;
import dev.autoresearch.policy.change.FileChange;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.change.Tree;
import dev.autoresearch.policy.rules.pom.Poms;
import java.util.List;
import java.util.Optional;

/** Asks the audit's rules about a file before it is edited. What only the edit itself can decide passes. */
public final class PathScreen {
    private PathScreen() {}

    /** Why the audit would refuse any edit of the file, after the id of the rule. */
    public static Optional<String> refusal(PathPolicy policy, FileVersion file, Tree tree) {
        AuditedFile audited = new AuditedFile(file);
        Change unknown = new Change("", List.of(new FileChange(file, file)), tree, tree);
        boolean mayBeDependencies = policy.allows(Allowance.DEPENDENCIES) && Poms.isModel(audited.folded());
        BenchmarkSources benchmarks = new BenchmarkSources(tree);
        if (mayBeDependencies
                && new OffLimitsRule(policy).describe(audited, benchmarks).isEmpty()) {
            return Optional.empty();
        }
        Edit edit = new Edit(file.path(), Optional.of(audited), Optional.of(audited));
        return new PathRules(policy)
                .check(edit, unknown, benchmarks, new DependencyRule(unknown, List.of(), unreadable -> {})).stream()
                        .findFirst()
                        .map(breach -> breach.rule().id() + ": " + breach.message());
    }

    /** Whether the file is an environment or key file by its name, and no fixture of the tests. */
    public static boolean holdsKeys(FileVersion file) {
        AuditedFile audited = new AuditedFile(file);
        return OffLimitsRule.isKeyFile(audited) && !audited.isTest();
    }
}
