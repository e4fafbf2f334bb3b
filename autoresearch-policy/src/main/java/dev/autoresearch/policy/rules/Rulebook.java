package dev.autoresearch.policy.rules;

import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.RuleId;
import dev.autoresearch.policy.change.Change;
import dev.autoresearch.policy.rules.source.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Every rule but {@code secret}. An audit for secrets alone never loads this class. */
final class Rulebook {
    private final Policy policy;
    private final PathRules paths;

    Rulebook(Policy policy) {
        this.policy = policy;
        this.paths = new PathRules(PathPolicy.of(policy));
    }

    static DiffSize size(Change change) {
        return DiffSizeRule.measure(edits(change));
    }

    /** Hands what it cannot check to {@code unchecked}, and goes on with the rest. */
    List<Breach> check(Change change, Consumer<Unreadable> unchecked) {
        List<Edit> edits = edits(change);
        BenchmarkSources benchmarks = new BenchmarkSources(change.before());
        DependencyRule dependencies = new DependencyRule(change, edits, unchecked);
        ShadowedClassRule shadows = new ShadowedClassRule(change);
        List<Breach> breaches = new ArrayList<>();
        List<Edit> counted = new ArrayList<>();
        for (Edit edit : edits) {
            List<Breach> refusals = paths.check(edit, change, benchmarks, dependencies);
            breaches.addAll(refusals);
            if (refusals.stream().noneMatch(Rulebook::standsAlone)) {
                counted.add(edit);
                breaches.addAll(HiddenCodeRule.check(edit));
                breaches.addAll(shadows.check(edit));
                edit.sides()
                        .forEach(side -> side.problem()
                                .filter(problem -> edit.after().orElse(null) == side
                                        || side.text().isEmpty())
                                .ifPresent(unchecked));
            }
        }
        if (!policy.allows(Allowance.STATIC_STATE)) {
            breaches.addAll(StaticStateRule.check(change, counted, unchecked));
        }
        breaches.addAll(DiffSizeRule.check(counted, policy.diff()));
        return breaches;
    }

    private static boolean standsAlone(Breach breach) {
        return breach.rule() != RuleId.OFF_LIMITS && breach.rule() != RuleId.OUT_OF_SCOPE;
    }

    private static List<Edit> edits(Change change) {
        return change.files().stream().map(Edit::of).toList();
    }
}
