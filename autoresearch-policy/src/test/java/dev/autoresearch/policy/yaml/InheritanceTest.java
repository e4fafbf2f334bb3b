package dev.autoresearch.policy.yaml;

import static dev.autoresearch.policy.yaml.MemoryPolicies.ROOT;
import static dev.autoresearch.policy.yaml.MemoryPolicies.policy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.SecretSettings.UserPattern;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InheritanceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            diff: {maxLines: 5, maxFiles: 2} | diff: {maxLines: 9} | diff: {maxLines: 9, maxFiles: 2}
            scope: a/, allow: tests, checks: x | scope: b/, allow: [], checks: y | scope: b/, checks: y
            offLimits: a/ | offLimits: b/ | offLimits: [a/, b/]
            offLimits: a/ | offLimits: [] | offLimits: a/
            secrets: {allow: {path: a/}} | secrets: {allow: {path: b/}} | secrets: {allow: {path: b/}}
            agent: {command: x, repairs: 1} | agent: {use: builtin} | agent: {repairs: 1}
            agent: {use: pi} | agent: {command: x} | agent: {command: x}
            benchmark: {jmh: A, limits: {a: 1%, b: 2%}} | benchmark: {limits: {b: 3%}} \
              | benchmark: {jmh: A, limits: {a: 1%, b: 3%}}
            benchmark: {command: x, metric: m, direction: higher, maxPairs: 9} | benchmark: {jmh: A} \
              | benchmark: {jmh: A, maxPairs: 9}
            benchmark: {command: x, metric: m, direction: higher} | benchmark: {command: y} \
              | benchmark: {command: y, metric: m, direction: higher}
            benchmark: {jmh: A, holdout: {jmh: B, metric: allocated_bytes}} | benchmark: {holdout: {surefire: T}} \
              | benchmark: {jmh: A, holdout: {surefire: T}}
            benchmark: {maven: {goals: a, read: jacoco, file: f}, metric: branch} | benchmark: {maven: {goals: b}} \
              | benchmark: {maven: {goals: b, read: jacoco, file: f}, metric: branch}
            benchmark: {maven: {goals: a, read: jacoco, file: f}, metric: branch} | benchmark: {maven: [b]} \
              | benchmark: {maven: [b]}
            """)
    void childrenAndProfilesMergeAlike(String inherited, String own, String merged) {
        String parent = "{" + inherited + "}";
        Policy expected = policy("{extends: base.yaml, " + merged + "}")
                .and("base.yaml", "")
                .load();

        assertThat(policy("{extends: base.yaml, " + own + "}")
                        .and("base.yaml", parent)
                        .load())
                .isEqualTo(expected);
        assertThat(policy("{extends: base.yaml, profiles: {p: {" + own + "}}}")
                        .and("base.yaml", parent)
                        .load("p"))
                .isEqualTo(expected);
    }

    @Test
    void followsPathsAndCoordinatesAndListsTheFilesRead() {
        Policy policy = policy("{extends: ./config/team.yaml, secrets: {patterns: {id: c, regex: c+}}}")
                .and("config/team.yaml", "{extends: 'com.acme:policy:1.0', secrets: {patterns: {id: b, regex: b+}}}")
                .and("com.acme:policy:1.0", "secrets: {patterns: {id: a, regex: a+}}")
                .load();

        assertThat(policy.secrets().patterns()).extracting(UserPattern::id).containsExactly("a", "b", "c");
        assertThat(policy.files()).containsExactly(ROOT, "config/team.yaml");
    }

    @Test
    void aChildCannotTakeBackWhatItsParentPutOffLimits() {
        Policy policy = policy("{extends: base.yaml, offLimits: [docs/, '!*.md']}")
                .and("base.yaml", "offLimits: legal/")
                .load();

        assertThat(policy.offLimits().matches("legal/terms.md")).isTrue();
        assertThat(policy.offLimits().matches("docs/guide.md")).isFalse();
        assertThat(policy.offLimits().matches("docs/logo.svg")).isTrue();
    }

    @Test
    void profilesOfOneNameMergeAndApplyOverTheWholeChain() {
        Policy policy = policy("{extends: base.yaml, diff: {maxLines: 5}, profiles: {team: {allow: tests}}}")
                .and("base.yaml", "profiles: {team: {diff: {maxLines: 400}}}")
                .load("team");

        assertThat(policy.diff().maxLines()).isEqualTo(400);
        assertThat(policy.allow()).containsExactly(Allowance.TESTS);
    }

    @Test
    void theSecretsProfileKeepsPatternsAndWaivers() {
        MemoryPolicies files = policy(PolicyLoaderTest.EVERY_KEY);

        assertThat(files.load("secrets").secretsOnly()).isTrue();
        assertThat(files.load("secrets").secrets()).isEqualTo(files.load().secrets());
    }

    @Test
    void theResearchProfileWidensThePolicysOwnButNotItsOffLimits() {
        Policy research = policy("""
                scope: [core/, "!docs/legal/"]
                offLimits: [api/]
                research: {maxLines: 99}
                profiles: {research: {allow: [dependencies]}}
                """).load("research");

        assertThat(research.diff().maxLines()).isEqualTo(99);
        assertThat(research.allow()).containsExactlyInAnyOrder(Allowance.TESTS, Allowance.DEPENDENCIES);
        assertThat(research.offLimits().patterns()).containsExactly("api/");
        assertThat(List.of("core/A.java", "README.md", "docs/use.md", "docs/legal/terms.md", "web/B.java"))
                .filteredOn(research.scope()::matches)
                .containsExactly("core/A.java", "README.md", "docs/use.md");
    }

    @Test
    void anUnknownProfileNamesTheKnownOnes() {
        assertThatThrownBy(() -> policy("profiles: {team: {}, nightly: {}}").load("taem"))
                .hasMessageEndingWith("Known profiles: nightly, research, secrets, team. Did you mean `team`?");
    }

    @Test
    void reportsProblemsOfEveryFileInTheChain() {
        assertThat(policy("extends: base.yaml\ngaol: x")
                        .and("base.yaml", "\nsandbox: of")
                        .problems())
                .containsExactly(
                        "autoresearch.yaml:2:1: Unknown key `gaol`. Did you mean `goal`?",
                        "base.yaml:2:10: sandbox has an unknown value. Did you mean `off`?");
    }

    @Test
    void namesACircle() {
        assertThat(policy("extends: a.yaml")
                        .and("a.yaml", "extends: ./autoresearch.yaml")
                        .problems())
                .singleElement()
                .asString()
                .startsWith("a.yaml:1:1:")
                .contains("autoresearch.yaml -> a.yaml -> autoresearch.yaml");
    }

    @Test
    void aMissingParentIsNotBlamedOnTheKeysThatItWouldHaveSet() {
        MemoryPolicies files = policy("{extends: config/a.yaml, benchmark: {command: x}}")
                .and("config/a.yaml", "extends: b.yaml")
                .and("config/b.yaml", "");

        assertThat(files.problems()).singleElement().asString().endsWith("Did you mean config/b.yaml?");
    }

    @Test
    void refusesAChainPastItsLimit() {
        MemoryPolicies files = policy("extends: 1.yaml");
        for (int i = 1; i <= PolicyChain.MAX_LENGTH; i++) {
            files.and(i + ".yaml", "extends: " + (i + 1) + ".yaml");
        }
        assertThat(files.problems()).singleElement().asString().contains("limit of 10 policies");
    }
}
