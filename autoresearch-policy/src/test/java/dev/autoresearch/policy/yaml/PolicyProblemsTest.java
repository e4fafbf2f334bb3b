package dev.autoresearch.policy.yaml;

import static dev.autoresearch.policy.secrets.Samples.fill;
import static dev.autoresearch.policy.yaml.MemoryPolicies.policy;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, ¶ is a line break and → a tab. */
class PolicyProblemsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            offLimits:¶  - *.java                      ¦ 2:5  ¦ leading * as an alias
            offLimits: [**/*.java]                     ¦ 1:13 ¦ leading * as an alias
            offLimits:¶  - {a,b}/x                     ¦ 2:10 ¦ in quotes
            offLimits:¶  - [abc].java                  ¦ 2:10 ¦ in quotes
            offLimits: [src/{a,b}]                     ¦ 1:17 ¦ in quotes
            goal: "\\d+"                               ¦ 1:9  ¦ single quotes
            diff:¶→maxLines: 3                         ¦ 2:1  ¦ tab
            goal: a¶---¶goal: b                        ¦ 3:1  ¦ second YAML document
            goal: !!java.io.File x                     ¦ 1:7  ¦ tag
            goal: Faster: much                         ¦ 1:13 ¦ colon
            goal: "Faster                              ¦ 1:7  ¦ never closed
            goal: a¶<<<<<<< HEAD¶sandbox: off          ¦ 2:1  ¦ merge conflict
            scope:¶  - a/**¶  - !src/test/**           ¦ 3:5  ¦ tag
            goal: Fix issue #12                        ¦ 1:7  ¦ cut short at #
            offLimits:¶  - #foo                        ¦ 2:4  ¦ comment
            offLimits:¶  - &foo                        ¦ 2:5  ¦ anchor
            goal: &co faster                           ¦ 1:7  ¦ anchor
            scope:                                     ¦ 1:7  ¦ has no value
            goal: ~                                    ¦ 1:7  ¦ has no value
            offLimits:¶  a.txt¶  b.txt                 ¦ 2:3  ¦ several lines
            offLimits: >¶  a.txt¶  b.txt               ¦ 1:12 ¦ several lines
            offLimits: |¶  a.txt¶  b.txt               ¦ 1:12 ¦ line break
            offLimits: “a/**”                          ¦ 1:12 ¦ typographic quotes
            offLimits: "a\\u200b/**"                   ¦ 1:12 ¦ U+200B
            diff: {<<: {maxLines: 3}}                  ¦ 1:8  ¦ merge key
            diff: {maxLines:3}                         ¦ 1:8  ¦ space after the colon
            diff:¶  maxLines:3                         ¦ 2:3  ¦ space after each colon
            goal: a¶goal: b                            ¦ 2:1  ¦ first set on line 1
            - goal: a                                  ¦ 1:1  ¦ must be a map
            """)
    void explainsYamlSlips(String yaml, String place, String cause) {
        assertOneProblem(yaml, place, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '"', textBlock = """
            off_limits: []                             ¦ 1:1  ¦ Did you mean `offLimits`?
            diff:¶maxLines: 3                          ¦ 2:1  ¦ It belongs under `diff`
            diff.maxLines: 3                           ¦ 1:1  ¦ Nest keys
            agent: {timeout: 3}                        ¦ 1:9  ¦ Did you mean `timeoutSeconds`?
            version: 2                                 ¦ 1:10 ¦ must be 1
            goal: '?!'                                 ¦ 1:7  ¦ letter or digit
            allow: tests, build                        ¦ 1:8  ¦ brackets
            diff: {maxLines: 0}                        ¦ 1:18 ¦ whole number from 1
            diff: {maxLines: 2.000}                    ¦ 1:18 ¦ whole number
            diff: {maxLines: 4294967297}               ¦ 1:18 ¦ whole number
            stop: {maxNoise: 30}                       ¦ 1:18 ¦ ambiguous
            stop: {maxNoise: 0.3}                      ¦ 1:18 ¦ ambiguous
            stop:¶  maxNoise: 1,5%                     ¦ 2:13 ¦ comma
            stop: {maxMinutes: 2h}                     ¦ 1:20 ¦ no unit
            stop: {target: .nan}                       ¦ 1:16 ¦ a number
            agent: {use: pi, command: x}               ¦ 1:18 ¦ both use and command
            agent: {command: [sh a.sh]}                ¦ 1:18 ¦ commas between arguments
            checks: [sh, check.sh]                     ¦ 1:10 ¦ interpreter with no script
            build: {goals: clean install}              ¦ 1:16 ¦ Use verify
            build: {goals: mvn verify}                 ¦ 1:16 ¦ only the goals
            build: {args: -Pa -q}                      ¦ 1:15 ¦ one argument or several
            secrets: {patterns: [{id: a}]}             ¦ 1:22 ¦ needs both keys
            secrets: {allow: [{reason: a}]}            ¦ 1:19 ¦ path or fingerprint
            benchmark: {jmh: A, surefire: B}           ¦ 1:21 ¦ both jmh and surefire
            benchmark: {jmh: '*Bench'}                 ¦ 1:18 ¦ Write .*
            benchmark: {jmh: A, metric: time}          ¦ 1:21 ¦ only be allocated_bytes
            benchmark: {jmh: A, direction: lower}      ¦ 1:21 ¦ follows from the benchmark's mode
            benchmark: {surefire: A, metric: m}        ¦ 1:26 ¦ measures time
            benchmark: {command: x, metric: m}         ¦ 1:13 ¦ needs a direction
            benchmark: {command: x, direction: lower}  ¦ 1:13 ¦ needs a metric
            benchmark: {metric: m}                     ¦ 1:1  ¦ nothing to run
            benchmark: {jmh: A, holdout: {}}           ¦ 1:21 ¦ nothing to run
            benchmark: {maven: {read: pit}}            ¦ 1:13 ¦ needs goals
            benchmark: {maven: {goals: a, read: size}} ¦ 1:31 ¦ needs a file
            benchmark: {maven: {goals: a, file: f}}    ¦ 1:31 ¦ reads no file
            benchmark: {maven: {goals: a, read: jacoco}, metric: lines} ¦ 1:46 ¦ Did you mean `line`?
            grants: {env: '*'}                         ¦ 1:15 ¦ variable's name
            grants: {read: /opt/**}                    ¦ 1:16 ¦ one plain path
            grants: {write: $HOME/x}                   ¦ 1:17 ¦ one plain path
            grants: {agent: {network: true}}           ¦ 1:18 ¦ under `grants`
            ```yaml¶goal: a¶```                        ¦ 1:1  ¦ Markdown code fence
            extends: ../base.yaml                      ¦ 1:10 ¦ no . or ..
            extends: com.acme:policy:LATEST            ¦ 1:10 ¦ fixed version
            extends: com.acme:policy:1                 ¦ 1:1  ¦ Could not resolve
            profiles: {secrets: {}}                    ¦ 1:21 ¦ built in
            profiles: {team: {extends: a}}             ¦ 1:19 ¦ top level
            profiles: {team: {diff: {maxLines: x}}}    ¦ 1:36 ¦ profiles.team.diff.maxLines must be
            profiles: {team: {benchmark: {maven: {}}}} ¦ 1:31 ¦ needs goals
            """)
    void explainsWrongKeysAndValues(String yaml, String place, String cause) {
        assertOneProblem(yaml, place, cause);
    }

    @Test
    void listsAllProblemsInOrderAndCapsTheMessage() {
        String yaml = "allow:\n" + "  - test\n".repeat(30);

        assertThat(policy(yaml).problems()).hasSize(30);
        assertThatThrownBy(policy(yaml)::load)
                .hasMessageStartingWith("""
                        The policy has 30 problems:
                          autoresearch.yaml:2:5: allow has an unknown value. Did you mean `tests`?
                          autoresearch.yaml:3:5:""")
                .hasMessageEndingWith("autoresearch.yaml:26:5: allow has an unknown value. Did you mean `tests`?\n"
                        + "  ... and 5 more.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "§: 1",
                "{§: 1, §: 2}",
                "goal: \"§",
                "goal: *§",
                "goal: !§!x y",
                "goal: a: §",
                "sandbox: §",
                "%§\ngoal: a",
                "diff: {maxLines: §}",
                "scope: ./§",
                "extends: §",
                "profiles: {§: 1}",
                "secrets: {patterns: {id: a, regex: '(§'}}",
                "benchmark: {jmh: '(§'}"
            })
    void neverQuotesWhatCouldBeASecret(String template) {
        String secret = fill("{p}");

        assertThat(policy(template.replace("§", secret)).problems())
                .isNotEmpty()
                .noneMatch(p -> p.contains(secret.substring(secret.length() - 4)));
    }

    @Test
    void saysHowToSaveAFileInAnotherEncoding() {
        assertThat(policy("goal: Größe".getBytes(ISO_8859_1)).problems())
                .singleElement()
                .asString()
                .contains("as UTF-8");
        assertThat(policy("goal: Size".getBytes(UTF_16LE)).problems())
                .singleElement()
                .asString()
                .contains("as UTF-8");
    }

    @Test
    void refusesInputPastItsLimits() {
        String bomb = "a0: &a0 [x, x]\n"
                + IntStream.range(0, 40)
                        .mapToObj(i -> "a%d: &a%<d [*a%d, *a%<d]\n".formatted(i + 1, i))
                        .collect(Collectors.joining());

        assertOneProblem("#".repeat(YamlSource.MAX_BYTES + 1), "1:1", "limit of 1 MiB");
        assertOneProblem("[".repeat(50_000), "1:22", "limit of 20");
        assertOneProblem(bomb, "18:12", "1 MiB when expanded");
        assertOneProblem("scope: [&a x" + ", *a".repeat(101) + "]", "1:415", "limit of 100 uses");
        assertOneProblem("scope: &a [*a]", "1:12", "alias");
        assertOneProblem("scope: " + "a".repeat(1_000_000), "1:8", "limit of 1000 characters");
        assertOneProblem("scope: [" + "a,".repeat(10_001) + "]", "1:8", "limit of 10000 items");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "benchmark: {jmh: A, minGain: 100%}",
                "benchmark: {jmh: A, sensitivity: 0%}",
                "stop: {maxNoise: 0%}",
                "stop: {maxCost: 0}",
                "tune: [{constant: A.B, min: 4, max: 4}]"
            })
    void whatLiesJustOutsideItsRangeIsRefused(String yaml) {
        assertThat(policy(yaml).problems()).hasSize(1);
    }

    private static void assertOneProblem(String yaml, String place, String cause) {
        assertThat(policy(yaml.replace('¶', '\n').replace('→', '\t')).problems())
                .singleElement()
                .asString()
                .startsWith("autoresearch.yaml:" + place + ": ")
                .contains(cause);
    }
}
