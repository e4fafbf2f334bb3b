package dev.autoresearch.policy;

import dev.autoresearch.policy.PolicyCommand.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A loaded {@code autoresearch.yaml}, with {@code extends} and the chosen profile applied.
 *
 * @param offLimits the policy's own additions to the built-in list
 * @param checks commands that must pass before a keep
 * @param files the repository paths that the policy was read from
 * @param secretsOnly whether the built-in {@code secrets} profile is in force
 */
public record Policy(
        @Nullable String goal,
        PathPatterns scope,
        PathPatterns offLimits,
        Set<Allowance> allow,
        DiffLimits diff,
        SecretSettings secrets,
        StopLimits stop,
        @Nullable BenchmarkSettings benchmark,
        BuildSettings build,
        List<Command> checks,
        AgentSettings agent,
        Hooks hooks,
        List<Tunable> tune,
        ForkSettings forks,
        ResearchSettings research,
        Sandbox sandbox,
        Grants grants,
        List<String> files,
        boolean secretsOnly) {

    public static final Policy DEFAULTS = new Policy(
            null,
            PathPatterns.of("**/src/main/**"),
            PathPatterns.of(),
            Set.of(),
            new DiffLimits(20, 10),
            SecretSettings.NONE,
            StopLimits.DEFAULTS,
            null,
            new BuildSettings(List.of("test"), List.of()),
            List.of(),
            AgentSettings.DEFAULTS,
            Hooks.NONE,
            List.of(),
            ForkSettings.DEFAULTS,
            ResearchSettings.DEFAULTS,
            Sandbox.AUTO,
            Grants.DEFAULTS,
            List.of(),
            false);

    /** The size of one candidate or commit, in logical lines and in files. */
    public record DiffLimits(int maxLines, int maxFiles) {}

    /** The clean Maven build that the baseline and every keep must pass. */
    public record BuildSettings(List<String> goals, List<String> args) {}

    public enum Sandbox {
        AUTO,
        REQUIRED,
        OFF
    }

    /** This policy under the built-in {@code secrets} profile. */
    public Policy forSecretsOnly() {
        return with(scope, allow, diff, build, true);
    }

    /** This policy with other bounds on what a change may touch. */
    public Policy permitting(PathPatterns scope, Set<Allowance> allow, DiffLimits diff) {
        return with(scope, allow, diff, build, secretsOnly);
    }

    public Policy building(BuildSettings build) {
        return with(scope, allow, diff, build, secretsOnly);
    }

    private Policy with(
            PathPatterns scope, Set<Allowance> allow, DiffLimits diff, BuildSettings build, boolean secretsOnly) {
        return new Policy(
                goal,
                scope,
                offLimits,
                allow,
                diff,
                secrets,
                stop,
                benchmark,
                build,
                checks,
                agent,
                hooks,
                tune,
                forks,
                research,
                sandbox,
                grants,
                files,
                secretsOnly);
    }

    public boolean allows(Allowance allowance) {
        return allow.contains(allowance);
    }

    /** Everything that this policy has the plugin run. */
    public List<PolicyCommand> commands() {
        List<PolicyCommand> commands = new ArrayList<>();
        if (benchmark != null) {
            commands.addAll(commandOf("benchmark", benchmark.workload()));
            commands.addAll(commandOf("benchmark.holdout", benchmark.holdout()));
        }
        commands.add(new PolicyCommand("build.goals", Kind.MAVEN, build.goals()));
        commands.add(new PolicyCommand("build.args", Kind.MAVEN, build.args()));
        for (int i = 0; i < checks.size(); i++) {
            commands.add(new PolicyCommand(
                    "checks[" + i + "]", Kind.PROJECT, checks.get(i).arguments()));
        }
        commands.addAll(ifSet("agent.command", Kind.AGENT, agent.command()));
        commands.addAll(ifSet("hooks.before", Kind.AGENT, hooks.before()));
        commands.addAll(ifSet("hooks.after", Kind.AGENT, hooks.after()));
        commands.addAll(ifSet("forks.launcher", Kind.LAUNCHER, forks.launcher()));
        return commands;
    }

    private static List<PolicyCommand> ifSet(String key, Kind kind, @Nullable Command command) {
        return command == null ? List.of() : List.of(new PolicyCommand(key, kind, command.arguments()));
    }

    private static List<PolicyCommand> commandOf(String key, @Nullable Workload workload) {
        if (workload instanceof Workload.Script script) {
            return List.of(new PolicyCommand(
                    key + ".command", Kind.PROJECT, script.command().arguments()));
        }
        return workload instanceof Workload.Maven maven
                ? List.of(new PolicyCommand(key + ".maven.goals", Kind.MAVEN, maven.goals()))
                : List.of();
    }
}
