package dev.autoresearch.policy.rules;

import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.PathPatterns;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.PolicyCommand;
import dev.autoresearch.policy.Workload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * The part of a policy that decides which files may be touched. It is plain enough to be stored, so that a guard hook
 * need not load the policy.
 *
 * @param files the repository paths that the policy was read from
 * @param timedTests the selections of tests that a benchmark times
 * @param reports the files from which a benchmark reads its metric
 */
public record PathPolicy(
        PathPatterns scope,
        PathPatterns offLimits,
        Set<Allowance> allow,
        List<String> files,
        List<PolicyCommand> commands,
        List<String> timedTests,
        List<String> reports) {

    public static PathPolicy of(Policy policy) {
        List<String> timedTests = new ArrayList<>();
        List<String> reports = new ArrayList<>();
        BenchmarkSettings benchmark = policy.benchmark();
        if (benchmark != null) {
            for (Workload workload : Arrays.asList(benchmark.workload(), benchmark.holdout())) {
                if (workload instanceof Workload.Surefire surefire) {
                    timedTests.add(surefire.tests());
                } else if (workload instanceof Workload.Maven maven
                        && maven.file() != null
                        && maven.read() != Workload.Reading.SIZE) {
                    reports.add(maven.file());
                }
            }
        }
        return new PathPolicy(
                policy.scope(),
                policy.offLimits(),
                policy.allow(),
                policy.files(),
                policy.commands(),
                List.copyOf(timedTests),
                List.copyOf(reports));
    }

    boolean allows(Allowance allowance) {
        return allow.contains(allowance);
    }
}
