package dev.autoresearch.policy.yaml;

import dev.autoresearch.policy.AgentSettings;
import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.ForkSettings;
import dev.autoresearch.policy.Grants;
import dev.autoresearch.policy.Hooks;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.ResearchSettings;
import dev.autoresearch.policy.SecretSettings;
import dev.autoresearch.policy.StopLimits;
import dev.autoresearch.policy.Tunable;
import dev.autoresearch.policy.Workload;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns merged values into a policy, and checks what no single key can show. */
record PolicyAssembler(List<String> files, Problems problems) {
    Policy policy(Values values) {
        Values diff = values.section(Keys.DIFF);
        Values build = values.section(Keys.BUILD);
        Values forks = values.section(Keys.FORKS);
        Values hooks = values.section(Keys.HOOKS);
        Values grants = values.section(Keys.GRANTS);
        return new Policy(
                values.find(Keys.GOAL),
                values.get(Keys.SCOPE),
                values.get(Keys.OFF_LIMITS),
                Set.copyOf(values.get(Keys.ALLOW)),
                new Policy.DiffLimits(
                        diff.get(Keys.MAX_LINES).intValue(),
                        diff.get(Keys.MAX_FILES).intValue()),
                secrets(values.section(Keys.SECRETS)),
                stop(values.section(Keys.STOP)),
                benchmark(values),
                new Policy.BuildSettings(build.get(Keys.BUILD_GOALS), build.get(Keys.BUILD_ARGS)),
                values.get(Keys.CHECKS),
                agent(values.section(Keys.AGENT)),
                new Hooks(hooks.find(Keys.BEFORE), hooks.find(Keys.AFTER)),
                values.get(Keys.TUNE).stream().map(this::tunable).toList(),
                new ForkSettings(
                        forks.get(Keys.FORK_COUNT).intValue(), forks.get(Keys.GUIDED), forks.find(Keys.LAUNCHER)),
                research(values.section(Keys.RESEARCH)),
                values.get(Keys.SANDBOX),
                new Grants(access(grants, grants.get(Keys.NETWORK)), access(grants.section(Keys.AGENT_GRANTS), true)),
                List.copyOf(files),
                false);
    }

    private SecretSettings secrets(Values secrets) {
        List<SecretSettings.UserPattern> patterns = new ArrayList<>();
        for (Values pattern : secrets.get(Keys.PATTERNS)) {
            if (!pattern.has(Keys.PATTERN_ID) || !pattern.has(Keys.REGEX)) {
                problems.add(
                        pattern.position(), "A secret pattern needs both keys: {id: acme-token, regex: 'acme_\\w+'}.");
            }
            patterns.add(new SecretSettings.UserPattern(pattern.get(Keys.PATTERN_ID, ""), pattern.get(Keys.REGEX, "")));
        }
        List<SecretSettings.Waiver> waivers = new ArrayList<>();
        for (Values waiver : secrets.get(Keys.WAIVERS)) {
            if (!waiver.has(Keys.WAIVED_PATH) && !waiver.has(Keys.FINGERPRINT)) {
                problems.add(waiver.position(), "A waiver must say what it waives. Add path or fingerprint.");
            }
            waivers.add(new SecretSettings.Waiver(
                    waiver.find(Keys.WAIVED_PATH), waiver.find(Keys.FINGERPRINT), waiver.get(Keys.REASON, "")));
        }
        return new SecretSettings(List.copyOf(patterns), List.copyOf(waivers));
    }

    private static Grants.Access access(Values grants, boolean network) {
        return new Grants.Access(grants.get(Keys.READABLE), grants.get(Keys.WRITABLE), grants.get(Keys.ENV), network);
    }

    private static StopLimits stop(Values stop) {
        return new StopLimits(
                stop.get(Keys.MAX_RUNS).intValue(),
                stop.get(Keys.MAX_MINUTES),
                stop.get(Keys.MAX_COST),
                stop.get(Keys.MAX_TOKENS),
                stop.get(Keys.MAX_DISCARDS).intValue(),
                stop.get(Keys.MAX_NOISE),
                stop.find(Keys.TARGET),
                stop.get(Keys.ON_FAILURE));
    }

    private static AgentSettings agent(Values agent) {
        return new AgentSettings(
                agent.get(Keys.USE),
                agent.find(Keys.AGENT_COMMAND),
                agent.get(Keys.REPAIRS).intValue(),
                Duration.ofSeconds(agent.get(Keys.AGENT_TIMEOUT)),
                agent.find(Keys.MODEL),
                Map.copyOf(agent.get(Keys.MODELS)),
                agent.get(Keys.WEB));
    }

    private Tunable tunable(Values entry) {
        if (!entry.has(Keys.CONSTANT) || !entry.has(Keys.MIN) || !entry.has(Keys.MAX)) {
            problems.add(
                    entry.position(),
                    "A constant to tune needs three keys: {constant: Buffer.SIZE, min: 16, max: 4096}.");
        }
        Tunable tunable = new Tunable(
                entry.get(Keys.CONSTANT, ""),
                entry.get(Keys.MIN, Double.NEGATIVE_INFINITY),
                entry.get(Keys.MAX, Double.POSITIVE_INFINITY));
        if (tunable.min() >= tunable.max()) {
            problems.add(entry.positionOf(Keys.MAX), "tune.max leaves nothing to try. Put it above min.");
        }
        return tunable;
    }

    private static ResearchSettings research(Values research) {
        return new ResearchSettings(
                research.get(Keys.MAX_RESEARCHERS).intValue(),
                research.get(Keys.MAX_RETRIES).intValue(),
                research.get(Keys.MAX_TURNS).intValue(),
                research.get(Keys.IMPLEMENT).intValue(),
                new Policy.DiffLimits(
                        research.get(Keys.RESEARCH_LINES).intValue(),
                        research.get(Keys.RESEARCH_FILES).intValue()));
    }

    /** Thresholds with no workload are no fault: a shared policy sets them for projects that may only audit. */
    private @Nullable BenchmarkSettings benchmark(Values policy) {
        Values benchmark = policy.section(Keys.BENCHMARK);
        boolean expectsWorkload = benchmark.oneOf(List.of(Keys.METRIC, Keys.DIRECTION, Keys.HOLDOUT)) != null;
        Workload workload = workload(policy, Keys.BENCHMARK, expectsWorkload);
        Workload holdout = workload(benchmark, Keys.HOLDOUT, benchmark.find(Keys.HOLDOUT) != null);
        if (workload == null) {
            return null;
        }
        return new BenchmarkSettings(
                workload,
                benchmark.get(Keys.MIN_GAIN),
                benchmark.get(Keys.SENSITIVITY),
                benchmark.get(Keys.MAX_PAIRS).intValue(),
                Duration.ofSeconds(benchmark.get(Keys.BENCHMARK_TIMEOUT)),
                Collections.unmodifiableMap(new LinkedHashMap<>(benchmark.get(Keys.LIMITS))),
                holdout,
                benchmark.get(Keys.KEEP_SIMPLER));
    }

    private @Nullable Workload workload(Values parent, Key<Values> key, boolean required) {
        Values section = parent.section(key);
        if (section.oneOf(Keys.WORKLOADS) != null) {
            return new WorkloadAssembler(key.name(), section, problems).workload();
        }
        if (required) {
            problems.add(
                    parent.positionOf(key),
                    key.name() + " has nothing to run. Add one of jmh, command, surefire, maven.");
        }
        return null;
    }
}
