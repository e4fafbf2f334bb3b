package dev.autoresearch.referee;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.autoresearch.io.Text;
import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.Finding;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.PathPatterns;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.change.Change;
import dev.autoresearch.policy.change.FileChange;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.rules.Auditor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The part of what a policy permits that one piece of work may use. It can only narrow the policy. */
public record Bounds(Policy policy, Set<Edit> edits) {
    public enum Edit {
        /** Whatever is in scope. */
        CODE,
        /** What is in scope, so long as the classes and resources stay the same. */
        COMMENTS,
        /** New Java files among the tests. Configuration is left out, since it could disarm the others. */
        NEW_TESTS,
        TESTS,
        /** POMs and dependencies. */
        BUILD
    }

    /** For an agent. */
    public String describe() {
        List<String> rules = new ArrayList<>();
        if (touchesMainCode()) {
            rules.add("Change only files that match " + policy.scope() + (mayAddTests() ? ", and tests." : "."));
        } else {
            rules.add("Leave the main code as it is.");
        }
        if (keepsBytecode()) {
            rules.add("Change only comments and Markdown: the compiled classes must stay the same.");
        }
        if (!allowances().contains(Allowance.TESTS)) {
            rules.add(
                    mayAddTests()
                            ? "Put new tests in new Java files. Change no existing test, and add no test resources."
                            : "Change no test.");
        }
        rules.add(
                allowances().isEmpty()
                        ? "Change no POM, dependency or production configuration, and add no mutable static state."
                        : "Of tests, dependencies, build, production-config and (mutable) static-state, only these may"
                                + " be changed: "
                                + allowances().stream().map(Ids::of).sorted().toList() + ".");
        if (!policy.offLimits().patterns().isEmpty()) {
            rules.add("Never touch " + policy.offLimits() + ".");
        }
        rules.add("Never touch benchmarks, CI or agent configuration, and write no credential, real or made up.");
        rules.add("Stay within %s logical lines and %s files."
                .formatted(policy.diff().maxLines(), policy.diff().maxFiles()));
        return "- " + String.join("\n- ", rules);
    }

    /** For work that is judged by what a tool reports. */
    public static void requireNothingSilenced(Change change) {
        for (FileChange file : change.files()) {
            if (Suppressions.grow(textOf(file.before()), textOf(file.after()))) {
                throw new Rejection(Outcome.OUT_OF_BOUNDS, file.path() + " silences a warning, which does not mend it");
            }
        }
    }

    boolean keepsBytecode() {
        return edits.contains(Edit.COMMENTS) && !edits.contains(Edit.CODE);
    }

    /** Takes a change that the policy has passed. */
    void require(Change change) {
        Set<String> newTests = new HashSet<>();
        if (mayAddTests()) {
            change.files().stream()
                    .filter(file -> file.before() == null && file.path().endsWith(".java"))
                    .forEach(file -> newTests.add(file.path()));
            newTests.removeAll(refusedBy(PathPatterns.of(), Set.of(Allowance.TESTS), change));
        }
        List<String> beyond =
                refusedBy(touchesMainCode() ? policy.scope() : PathPatterns.of(), allowances(), change).stream()
                        .filter(path -> !newTests.contains(path))
                        .toList();
        if (!beyond.isEmpty()) {
            throw new Rejection(Outcome.OUT_OF_BOUNDS, "this step may not change " + Text.some(beyond, 10, ", "));
        }
    }

    private List<String> refusedBy(PathPatterns scope, Set<Allowance> allow, Change change) {
        return Admission.audit(new Auditor(policy.permitting(scope, allow, policy.diff())), change).stream()
                .map(Finding::path)
                .distinct()
                .toList();
    }

    private Set<Allowance> allowances() {
        Set<Allowance> allowed = new HashSet<>(policy.allow());
        allowed.removeIf(allowance -> !edits.contains(
                switch (allowance) {
                    case TESTS -> Edit.TESTS;
                    case BUILD, DEPENDENCIES -> Edit.BUILD;
                    default -> Edit.CODE;
                }));
        return allowed;
    }

    private boolean touchesMainCode() {
        return edits.contains(Edit.CODE) || edits.contains(Edit.COMMENTS);
    }

    private boolean mayAddTests() {
        return policy.allows(Allowance.TESTS) && (edits.contains(Edit.NEW_TESTS) || edits.contains(Edit.TESTS));
    }

    private static String textOf(@Nullable FileVersion file) {
        return file == null || !file.path().endsWith(".java") ? "" : new String(file.bytes(), ISO_8859_1);
    }
}
