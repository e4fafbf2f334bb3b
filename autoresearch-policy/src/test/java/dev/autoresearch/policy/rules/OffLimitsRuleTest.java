package dev.autoresearch.policy.rules;

import static dev.autoresearch.policy.rules.Scenario.SOURCE;
import static dev.autoresearch.policy.rules.Scenario.adding;
import static dev.autoresearch.policy.rules.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.Finding;
import dev.autoresearch.policy.RuleId;
import dev.autoresearch.policy.Workload;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OffLimitsRuleTest {
    private static final String BENCHMARK =
            "import org.openjdk.jmh.annotations.Benchmark; class B { @Benchmark void b() {} }";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "autoresearch.yaml",
                "sub/autoresearch.yml",
                ".auto/prompt.md",
                ".autoresearch/x",
                "src/main/.gitignore",
                ".gitattributes",
                ".gitmodules",
                ".github/workflows/ci.yml",
                "Jenkinsfile",
                ".gitlab-ci.yml",
                "CLAUDE.md",
                "src/main/java/AGENTS.md",
                ".claude/settings.json",
                ".mcp.json",
                ".env.local",
                "src/main/resources/tls.key",
                "src/jmh/resources/data.csv",
                "src/main/resources/META-INF/BenchmarkList",
                "src/main/resources/META-INF/CompilerHints"
            })
    void noAllowanceOpens(String path) {
        assertThat(adding(path, "x").scope("**").allow(Allowance.values()).rules())
                .containsExactly("off-limits");
    }

    @ParameterizedTest
    @CsvSource({
        "src/test/resources/a.txt, TESTS",
        "core/src/it/a/pom.xml, TESTS",
        "src/main/resources/junit-platform.properties, TESTS",
        "src/main/resources/META-INF/services/org.junit.jupiter.api.extension.Extension, TESTS",
        "src/main/resources/META-INF/services/org.testng.ITestNGListener, TESTS",
        ".mvn/maven.config, BUILD",
        "mvnw.cmd, BUILD"
    })
    void anAllowanceOpensItsFilesAndBringsThemIntoScope(String path, Allowance allowance) {
        assertThat(adding(path, "x").rules()).containsExactly("off-limits");
        assertThat(adding(path, "x").allow(allowance).rules()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AutoResearch.YAML",
                "autoresearch.yaml.",
                "autoresearch.yaml ",
                "autoresearch.yaml::$DATA",
                "AUTORE~1.YAM",
                "autore\u017Fearch.yaml",
                ".git\u200Cignore",
                "src\\test\\a.txt",
                "src/main/../test/a.txt",
                "SRC/Test/a.txt",
                ".GIT/config"
            })
    void anotherSpellingIsTheSameFile(String path) {
        assertThat(adding(path, "x").scope("**").rules()).containsExactly("off-limits");
    }

    @Test
    void thePolicysOwnPatternsIgnoreCaseAndNormalisation() {
        assertThat(adding("src/main/CAFE\u0301/a.txt", "x")
                        .offLimits("caf\u00E9/")
                        .rules())
                .containsExactly("off-limits");
        assertThat(adding("src/main/Base.yaml", "x")
                        .policyFiles("src/main/base.yaml")
                        .rules())
                .containsExactly("off-limits");
    }

    @Test
    void aNewFileMayNotOverwriteAnotherOnACaseInsensitiveDisk() {
        assertThat(given("src/main/java/B.java", BENCHMARK)
                        .write("src/main/java/b.java", "class B {}")
                        .rules())
                .containsExactly("off-limits");
        assertThat(given("src/main/a.txt", "x")
                        .rename("src/main/a.txt", "src/main/A.txt")
                        .rules())
                .isEmpty();
    }

    @Test
    void bothPathsOfARenameCount() {
        assertThat(given("src/test/a.txt", "x")
                        .rename("src/test/a.txt", "src/main/a.txt")
                        .findings())
                .extracting(Finding::rule, Finding::path)
                .containsExactly(tuple(RuleId.OFF_LIMITS, "src/test/a.txt"));
        assertThat(given("src/main/a.txt", "x")
                        .rename("src/main/a.txt", "a.txt")
                        .rules())
                .containsExactly("out-of-scope");
    }

    @Test
    void aFileThatUsesJmhBeforeOrAfterIsABenchmark() {
        assertThat(given(SOURCE, BENCHMARK).write(SOURCE, "class B {}").rules()).containsExactly("off-limits");
        assertThat(adding(SOURCE, "class B { @org . openjdk /**/ .jmh.annotations.Benchmark void b() {} }")
                        .rules())
                .containsExactly("off-limits");
        assertThat(adding(SOURCE, "/** Timed with org.openjdk.jmh.Main. */ class B {}")
                        .rules())
                .isEmpty();
    }

    @Test
    void aBenchmarkModuleIsProtectedWithItsData() {
        String pom =
                "<project><dependencies><dependency><groupId>org.openjdk.jmh</groupId></dependency></dependencies></project>";
        Scenario project = given("pom.xml", pom)
                .and("speed/pom.xml", pom)
                .and("speed/src/main/java/B.java", BENCHMARK)
                .and("core/pom.xml", pom)
                .and("core/src/main/java/A.java", "class A {}")
                .and("core/src/test/java/B.java", BENCHMARK);

        assertThat(project.write("core/src/main/resources/a.csv", "x").rules()).isEmpty();
        assertThat(project.write("speed/src/main/resources/a.csv", "x").rules()).containsExactly("off-limits");
    }

    @Test
    void aModuleIsABenchmarkByItsNameUnlessItIsTheWholeProject() {
        String data = "java/benchmarks/src/main/resources/a.csv";
        Scenario project = given("java/benchmarks/pom.xml", "<project/>").write(data, "x");

        assertThat(project.rules()).isEmpty();
        assertThat(project.and("pom.xml", "<project/>").rules()).containsExactly("off-limits");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sh tools/run.sh",
                "./tools/run.sh",
                "cd tools && ./run.sh|tee log",
                "sh \"$PWD/tools/run.sh\"",
                "x --script=tools/run.sh",
                "bash -c 'sh tools/run.sh; true'",
                "cat <tools//run.sh",
                "for f in tools/*.sh; do sh $f; done",
                "sh ${ROOT}/../tools/run.sh",
                "sh $(git rev-parse --show-toplevel)/tools/run.sh",
                "step=run; sh tools/$step.sh",
                "sh tools/{build,run}.sh",
                "bash -c 'sh tools/\"run\".sh'",
                "sh tools/run.sh 'never closed"
            })
    void whatACommandNamesIsProtected(String script) {
        Scenario scenario = adding("tools/run.sh", "x")
                .write("other/notes.txt", "x")
                .scope("**")
                .check(Command.shell(script));

        assertThat(scenario.findings()).extracting(Finding::path).containsExactly("tools/run.sh");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            aider src/main/java/Foo.java                            | src/main/java/Foo.java | false
            sed -i s/a/b/ src/main/java/Foo.java                    | src/main/java/Foo.java | false
            python3 -u tools/agent.py src/main/java/Foo.java        | src/main/java/Foo.java | false
            agent --prompt Foo                                      | src/main/java/Foo.java | false
            java -cp lib src/main/java/Foo.java                     | src/main/java/Foo.java | true
            timeout 60 bash -e src/main/sh/agent.sh                 | src/main/sh/agent.sh   | true
            src/main/sh/agent.sh src/main/java/Foo.java             | src/main/sh/agent.sh   | true
            src/main/sh/agent.sh                                    | src/main/sh/agent.sh   | true
            agent --prompt-file tools/prompt.md                     | tools/prompt.md        | true
            """)
    void theAgentMayEditTheSourcesItIsGivenButNotItself(String line, String path, boolean isProtected) {
        for (Command command : List.of(Command.shell(line), new Command(List.of(line.split(" "))))) {
            assertThat(adding(path, "class Foo {}").scope("**").agent(command).rules())
                    .isEqualTo(isProtected ? List.of("off-limits") : List.of());
        }
    }

    @Test
    void aPhaseOfTheBuildNamesNoFile() {
        assertThat(adding("src/main/resources/test", "x").rules()).isEmpty();
    }

    @Test
    void aQuotedPathAndAMainClassAreNamesToo() {
        Workload workload = new Workload.Script(
                Command.shell("java com.acme.Parser 'src/main/my data.csv'"), "ms", Direction.LOWER);

        assertThat(adding(SOURCE, "class A {}")
                        .write("src/main/my data.csv", "x")
                        .benchmark(workload)
                        .findings())
                .extracting(Finding::rule)
                .containsExactly(RuleId.OFF_LIMITS, RuleId.OFF_LIMITS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"SpeedTest", "Speed*#fast", "com.acme.SpeedTest", "**/Sp*Test.java, !Other*", "%regex[.*Speed.*]"
            })
    void timedTestsStayProtectedWhenTestsAreAllowed(String selection) {
        Scenario scenario = adding("src/test/java/com/acme/SpeedTest.java", "class SpeedTest {}")
                .write("src/test/java/com/acme/OtherTest.java", "class OtherTest {}")
                .allow(Allowance.TESTS)
                .benchmark(new Workload.Surefire(selection));

        assertThat(scenario.findings())
                .extracting(Finding::path)
                .containsExactly("src/test/java/com/acme/SpeedTest.java");
    }

    @ParameterizedTest
    @ValueSource(strings = {"!Other*", "%regex[.*Speed.*#fast]", "%regex[(?=Speed).*]"})
    void aSelectionThatCannotBeFollowedProtectsEveryTest(String selection) {
        assertThat(adding("src/test/java/AnyTest.java", "class AnyTest {}")
                        .allow(Allowance.TESTS)
                        .benchmark(new Workload.Surefire(selection))
                        .rules())
                .containsExactly("off-limits");
    }

    @Test
    void theReportThatHoldsTheMetricIsProtected() {
        var coverage = new Workload.Maven(
                List.of("test"), Workload.Reading.JACOCO, "out/report.xml", "lines", Direction.HIGHER);

        assertThat(adding("out/report.xml", "<report/>")
                        .scope("**")
                        .benchmark(coverage)
                        .rules())
                .containsExactly("off-limits");
    }

    @Test
    void aNameWithAccentsIsOrdinary() {
        assertThat(adding("src/main/resources/größe.txt", "x").rules()).isEmpty();
    }

    @Test
    void aTestOutsideTheUsualFoldersIsKnownByItsImports() {
        assertThat(adding("checks/A.java", "import org.junit.Test; class A {}")
                        .scope("**")
                        .rules())
                .containsExactly("off-limits");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "com/acme/test/A",
                "com/acme/src/test/A",
                "com/acme/production/A",
                "com/acme/codeowners/A",
                "com/acme/helm/A"
            })
    void packageNamesRaiseNoAlarm(String type) {
        assertThat(adding("src/main/java/" + type + ".java", "class A {}").rules())
                .isEmpty();
    }
}
