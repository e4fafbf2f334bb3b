package dev.autoresearch.policy.rules;

import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.RuleId;
import dev.autoresearch.policy.change.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides whether a file may be touched at all, and under which rule id it is reported if not. */
final class PathRules {
    private final PathPolicy policy;
    private final OffLimitsRule offLimits;
    private final OutOfScopeRule outOfScope;

    PathRules(PathPolicy policy) {
        this.policy = policy;
        this.offLimits = new OffLimitsRule(policy);
        this.outOfScope = new OutOfScopeRule(policy.scope());
    }

    /** Both sides are judged: a rename touches two paths, and an edit can remove what made a file protected. */
    List<Breach> check(Edit edit, Change change, BenchmarkSources benchmarks, DependencyRule dependencies) {
        List<Breach> breaches = new ArrayList<>();
        for (AuditedFile file : edit.sides()) {
            Optional<String> forbidden = offLimits.describe(file, benchmarks);
            if (forbidden.isEmpty() && edit.hasNewPath() && file.path().equals(edit.path())) {
                forbidden = OffLimitsRule.describeAlias(file, change.after());
            }
            if (forbidden.isPresent()) {
                breaches.add(breach(RuleId.OFF_LIMITS, file, forbidden.get()));
            } else {
                breaches.addAll(checkAllowable(file, edit, change, dependencies));
            }
        }
        return withoutEchoes(breaches);
    }

    private List<Breach> checkAllowable(AuditedFile file, Edit edit, Change change, DependencyRule dependencies) {
        List<Claim> claims = new ArrayList<>();
        Optional<String> lockfile = LockfileRule.describe(file);
        lockfile.ifPresent(what -> claims.add(new Claim(Allowance.DEPENDENCIES, breach(RuleId.LOCKFILE, file, what))));
        ProductionConfigRule.describe(file, edit, change.before())
                .ifPresent(what -> claims.add(
                        new Claim(Allowance.PRODUCTION_CONFIG, breach(RuleId.PRODUCTION_CONFIG, file, what))));
        for (Breach breach : dependencies.check(file)) {
            claims.add(new Claim(Allowance.DEPENDENCIES, breach));
        }
        OffLimitsRule.allowanceFor(file)
                .or(() -> Optional.of(Allowance.BUILD).filter(build -> dependencies.isModel(file)))
                .filter(needed -> needed == Allowance.TESTS || (lockfile.isEmpty() && !dependencies.explains(file)))
                .ifPresent(needed ->
                        claims.add(new Claim(needed, breach(RuleId.OFF_LIMITS, file, OffLimitsRule.describe(needed)))));
        boolean inScope = !claims.isEmpty();

        Optional<String> special = SpecialFileRule.describe(file)
                .filter(what -> lockfile.isEmpty() || !file.isBinary())
                .or(() -> SpecialFileRule.describeModeChange(edit));
        special.ifPresent(
                what -> claims.add(new Claim(Allowance.SPECIAL_FILES, breach(RuleId.SPECIAL_FILE, file, what))));
        // An edit to ordinary text does not come into scope by changing its mode or gaining a NUL.
        inScope |= special.isPresent()
                && (!policy.allows(Allowance.SPECIAL_FILES)
                        || (edit.keepsContent() && !edit.hasNewPath())
                        || SpecialFileRule.describe(file).isPresent());
        if (!inScope) {
            return outOfScope.describe(file).map(why -> breach(RuleId.OUT_OF_SCOPE, file, why)).stream()
                    .toList();
        }
        return claims.stream()
                .filter(claim -> !policy.allows(claim.needs()))
                .map(Claim::breach)
                .toList();
    }

    /** Text that becomes a link or a binary is a special file, and its old side is not out of scope as well. */
    private static List<Breach> withoutEchoes(List<Breach> breaches) {
        return breaches.stream()
                .filter(breach -> breach.rule() != RuleId.OUT_OF_SCOPE
                        || breaches.stream()
                                .noneMatch(other -> other.rule() != RuleId.OUT_OF_SCOPE
                                        && other.path().equals(breach.path())))
                .toList();
    }

    private static Breach breach(RuleId rule, AuditedFile file, String what) {
        return new Breach(rule, file.path(), 0, "This file is " + what + ".");
    }

    /** A breach unless the policy allows its kind. */
    private record Claim(Allowance needs, Breach breach) {}
}
