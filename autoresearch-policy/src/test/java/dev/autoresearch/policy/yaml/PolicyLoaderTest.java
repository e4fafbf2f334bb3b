package dev.autoresearch.policy.yaml;

import static dev.autoresearch.policy.yaml.MemoryPolicies.ROOT;
import static dev.autoresearch.policy.yaml.MemoryPolicies.policy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.autoresearch.policy.AgentSettings;
import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.ForkSettings;
import dev.autoresearch.policy.Grants;
import dev.autoresearch.policy.Hooks;
import dev.autoresearch.policy.PathPatterns;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.ResearchSettings;
import dev.autoresearch.policy.SecretSettings;
import dev.autoresearch.policy.StopLimits;
import dev.autoresearch.policy.Tunable;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.policy.Workload.Reading;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PolicyLoaderTest {
    static final String EVERY_KEY = """
            version: 1
            goal: Größe senken   # names the branch
            scope: ["core/src/main/**"]
            offLimits:
              - "**/generated/"
            allow: [tests, production-config]
            diff: {maxLines: 30, maxFiles: 3}
            secrets:
              patterns: [{id: acme-token, regex: 'acme_[a-z0-9]{32}'}]
              allow:
                - {path: "tls/**", reason: test keys}
                - {fingerprint: 1234e56}
            stop:
              maxRuns: 5
              maxMinutes: 0.5
              maxCost: 7.5
              maxTokens: 3000000000
              maxDiscards: 4
              maxNoise: 12.5%
              target: -1
              onFailure: discard
            benchmark:
              command: [sh, tools/measure.sh, 1.10]
              metric: cost
              direction: higher
              minGain: 2%
              sensitivity: 5%
              maxPairs: 12
              timeoutSeconds: 60
              limits: {allocated_bytes: 10%}
              holdout: {jmh: CsvHoldout}
              keepSimpler: true
            build: {goals: [verify], args: [-Pfast]}
            checks: [./lint.sh --strict, [sh, check.sh]]
            agent: {use: codex, repairs: 0, timeoutSeconds: 30, model: small, models: {repair: large}, web: true}
            hooks: {before: [sh, before.sh], after: [sh, after.sh]}
            tune: [{constant: com.acme.Buffer.SIZE, min: 16, max: 4096}]
            forks: {count: 2, guided: 0.25, launcher: [srun, --exclusive]}
            research: {maxResearchers: 3, maxRetries: 1, maxImplementerTurns: 9, implement: 2, maxLines: 90, maxFiles: 4}
            sandbox: off
            grants: {read: /opt/data, write: [out], env: [ACME_*], network: true, agent: {read: ~/.agent}}
            """;

    @Test
    void readsEveryKey() {
        Command measure = new Command(List.of("sh", "tools/measure.sh", "1.10"));
        assertThat(policy(EVERY_KEY).load())
                .isEqualTo(new Policy(
                        "Größe senken",
                        PathPatterns.of("core/src/main/**"),
                        PathPatterns.of("**/generated/"),
                        Set.of(Allowance.TESTS, Allowance.PRODUCTION_CONFIG),
                        new Policy.DiffLimits(30, 3),
                        new SecretSettings(
                                List.of(new SecretSettings.UserPattern("acme-token", "acme_[a-z0-9]{32}")),
                                List.of(
                                        new SecretSettings.Waiver(PathPatterns.of("tls/**"), null, "test keys"),
                                        new SecretSettings.Waiver(null, "1234e56", ""))),
                        new StopLimits(5, 0.5, 7.5, 3_000_000_000L, 4, 0.125, -1.0, StopLimits.OnFailure.DISCARD),
                        new BenchmarkSettings(
                                new Workload.Script(measure, "cost", Direction.HIGHER),
                                0.02,
                                0.05,
                                12,
                                Duration.ofMinutes(1),
                                Map.of("allocated_bytes", 0.1),
                                new Workload.Jmh("CsvHoldout", false),
                                true),
                        new Policy.BuildSettings(List.of("verify"), List.of("-Pfast")),
                        List.of(Command.shell("./lint.sh --strict"), new Command(List.of("sh", "check.sh"))),
                        new AgentSettings(
                                AgentSettings.Program.CODEX,
                                null,
                                0,
                                Duration.ofSeconds(30),
                                "small",
                                Map.of("repair", "large"),
                                true),
                        new Hooks(new Command(List.of("sh", "before.sh")), new Command(List.of("sh", "after.sh"))),
                        List.of(new Tunable("com.acme.Buffer.SIZE", 16, 4096)),
                        new ForkSettings(2, 0.25, new Command(List.of("srun", "--exclusive"))),
                        new ResearchSettings(3, 1, 9, 2, new Policy.DiffLimits(90, 4)),
                        Policy.Sandbox.OFF,
                        new Grants(
                                new Grants.Access(List.of("/opt/data"), List.of("out"), List.of("ACME_*"), true),
                                new Grants.Access(List.of("~/.agent"), List.of(), List.of(), true)),
                        List.of(ROOT),
                        false));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "# nothing yet\n", "---\n", "{}", "stop:\n  # maxRuns: 5\n", "benchmark: {minGain: 2%}"})
    void aPolicyThatSetsNothingHasTheDefaults(String yaml) {
        assertThat(policy(yaml).load())
                .usingRecursiveComparison()
                .ignoringFields("files")
                .isEqualTo(Policy.DEFAULTS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void readsWhatWindowsEditorsSave(String charset) {
        byte[] saved = ("\ufeff" + EVERY_KEY.replace("\n", "\r\n")).getBytes(Charset.forName(charset));
        assertThat(policy(saved).load()).isEqualTo(policy(EVERY_KEY).load());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            stop: {maxNoise: 25 %}                     | stop: {maxNoise: 25%}
            stop: {maxNoise: "25\\_%"}                 | stop: {maxNoise: 25%}
            stop: {maxTokens: 1_000, maxRuns: '010'}   | stop: {maxTokens: 1e3, maxRuns: 10}
            stop: {onFailure: Discard}                 | stop: {onFailure: discard}
            allow: STATIC_STATE                        | allow: [static-state]
            scope: src/**                              | scope: ["src/**"]
            checks: make lint                          | checks: [[sh, -c, make lint]]
            build: {goals: clean verify}               | build: {goals: [clean, verify]}
            benchmark: {jmh: A, minGain: 0}            | benchmark: {jmh: A, minGain: 0%}
            benchmark: {jmh: A, keepSimpler: Yes}      | benchmark: {jmh: A, keepSimpler: true}
            goal: Faster  #soon                        | goal: Faster
            {scope: &paths [a/**], offLimits: *paths}  | {scope: [a/**], offLimits: [a/**]}
            """)
    void readsLooseSpellingsAsTheCleanOnes(String loose, String clean) {
        assertThat(policy(loose).load()).isEqualTo(policy(clean).load());
    }

    @Test
    void aSecretPatternInABlockDoesNotDemandTheBlocksLineBreak() {
        String yaml = "secrets:\n  patterns:\n    - id: acme\n      regex: |\n        acme_[a-z]{32}\n";

        assertThat(policy(yaml).load().secrets().patterns().get(0).regex()).isEqualTo("acme_[a-z]{32}");
    }

    static Stream<Arguments> workloads() {
        return Stream.of(
                arguments("jmh: Csv.*", new Workload.Jmh("Csv.*", false)),
                arguments("jmh: Csv, metric: allocated_bytes", new Workload.Jmh("Csv", true)),
                arguments("surefire: [CsvTest, Lexer*]", new Workload.Surefire("CsvTest,Lexer*")),
                arguments("surefire: 'CsvTest#reads'", new Workload.Surefire("CsvTest#reads")),
                arguments("maven: [package]", maven(Reading.TIME, null, "seconds", Direction.LOWER)),
                arguments(
                        "maven: {goals: package, read: size, file: ./target/a.jar}",
                        maven(Reading.SIZE, "target/a.jar", "bytes", Direction.LOWER)),
                arguments(
                        "maven: {goals: package, read: metric}, metric: hits, direction: higher",
                        maven(Reading.METRIC, null, "hits", Direction.HIGHER)),
                arguments(
                        "maven: {goals: package, read: jacoco}", maven(Reading.JACOCO, null, "line", Direction.HIGHER)),
                arguments(
                        "maven: {goals: package, read: jacoco}, metric: BRANCH",
                        maven(Reading.JACOCO, null, "branch", Direction.HIGHER)),
                arguments(
                        "maven: {goals: package, read: pit}",
                        maven(Reading.PIT, null, "mutation_score", Direction.HIGHER)),
                arguments(
                        "maven: {goals: package, read: pmd}", maven(Reading.PMD, null, "violations", Direction.LOWER)));
    }

    static Workload maven(Reading read, String file, String metric, Direction direction) {
        return new Workload.Maven(List.of("package"), read, file, metric, direction);
    }

    @ParameterizedTest
    @MethodSource("workloads")
    void benchmarkAndHoldoutTakeTheSameForms(String keys, Workload expected) {
        assertThat(policy("benchmark: {" + keys + "}").load().benchmark()).isEqualTo(BenchmarkSettings.of(expected));
        assertThat(policy("benchmark: {jmh: A, holdout: {" + keys + "}}")
                        .load()
                        .benchmark()
                        .holdout())
                .isEqualTo(expected);
    }

    @Test
    void locatesEitherExtensionButNotBoth() {
        assertThat(new PolicyLoader(new MemoryPolicies()).locate()).isEmpty();
        assertThat(new PolicyLoader(policy("")).locate()).contains(ROOT);
        assertThat(new PolicyLoader(new MemoryPolicies().and("autoresearch.yml", "")).locate())
                .contains("autoresearch.yml");
        assertThatThrownBy(new PolicyLoader(policy("").and("autoresearch.yml", ""))::locate)
                .isInstanceOf(UserError.class)
                .hasMessageContaining("delete one");
    }

    @Test
    void withNoFileTheDefaultsAndTheSecretsProfileApply() {
        PolicyLoader loader = new PolicyLoader(new MemoryPolicies());
        assertThat(loader.load(null, null)).isEqualTo(Policy.DEFAULTS);
        assertThat(loader.load(null, "secrets").secretsOnly()).isTrue();
        assertThatThrownBy(() -> loader.load(null, "team")).hasMessageContaining("Known profiles: research, secrets.");
        assertThatThrownBy(() -> loader.load("other.yaml", null)).hasMessageContaining("no policy at other.yaml");
    }
}
