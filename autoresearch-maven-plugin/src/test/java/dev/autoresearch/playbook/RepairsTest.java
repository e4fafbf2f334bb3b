package dev.autoresearch.playbook;

import static dev.autoresearch.playbook.ScriptedProject.WORK;
import static dev.autoresearch.playbook.ScriptedProject.answer;
import static dev.autoresearch.playbook.ScriptedProject.cited;
import static dev.autoresearch.playbook.ScriptedProject.favouring;
import static dev.autoresearch.playbook.ScriptedProject.item;
import static dev.autoresearch.playbook.ScriptedProject.items;
import static dev.autoresearch.playbook.ScriptedProject.replace;
import static dev.autoresearch.playbook.ScriptedProject.test;
import static dev.autoresearch.policy.stop.StopReason.DONE;
import static dev.autoresearch.policy.stop.StopReason.UNMET;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepairsTest {
    private static final String WORK_TEST = "src/test/java/demo/WorkTest.java";

    @TempDir
    Path home;

    @Test
    void fixGoesFromCompileErrorsThroughTestsToWarningsAndTouchesNoTest() {
        ScriptedProject project = ScriptedProject.create(home)
                .policy("allow: [tests]")
                .on("fix", "cannot find symbol", replace(WORK, "thousand", "1000") + "echo Define the cost")
                .on("fix", "expected: <42>*may not change", replace(WORK, "41", "42") + "echo Correct the answer")
                .on("fix", "expected: <42>", replace(WORK_TEST, "42", "41") + "echo Expect less")
                .on("fix", "deprecated*silences", replace(WORK, "new Integer(1)", "1") + "echo Drop the constructor")
                .on("fix", "deprecated", replace(WORK, "static Object", "@SuppressWarnings(\"all\") static Object"));
        project.project.sources().main("Work", """
                public static int cost() { return thousand; }
                public static int answer() { return 41; }
                static Object one() { return new Integer(1); }""");

        project.commit().run(DONE, "fix");

        assertThat(project.outcomes())
                .containsExactly("accepted", "out-of-bounds", "accepted", "out-of-bounds", "accepted");
        assertThat(project.commits()).containsExactly("Define the cost", "Correct the answer", "Drop the constructor");
        assertThat(project.project.git("diff", "--name-only", "main", project.branch()))
                .isEqualTo(WORK);
        assertThat(project.project.git("log", "--format=%b", "main.." + project.branch()))
                .contains("Autoresearch-Playbook: fix", "Tests: 0 passed, 1 failed");
    }

    @Test
    void learnMendsJavadocAndLinksButNoCodeAndItsCommitIsNotShippedAsHead() {
        ScriptedProject project = ScriptedProject.create(home)
                .on(
                        "document",
                        "no comment*compiled classes or",
                        replace(WORK, "^static", "/** {@return it} */ static")
                                + replace(
                                        WORK,
                                        "^public static int answer",
                                        "/** {@return 42} */ public static int answer")
                                + replace("README.md", "#use", "#usage")
                                + "echo Document the answer")
                .on(
                        "document",
                        "README.md:3*Work.java:5",
                        replace(WORK, "public static int answer", "static int answer"));
        project.project.write("README.md", "# Usage\n\nSee [this](#use).\n").write(WORK, """
                package demo;
                /** Work. */ public class Work {
                private Work() {}
                static int cost() { return 1000; }
                public static int answer() { return 42; }
                }
                """);

        project.project.write(
                ".autoresearch-playbooks/push.yaml", "{description: Pushes., result: checks, steps: [{call: push}]}");

        assertThat(project.commit().run(UNMET, "learn,push").summary())
                .contains("learn: problems (0)", "is not HEAD, so nothing was pushed");
        assertThat(project.report("learn")).startsWith("# learn: done");

        assertThat(project.outcomes()).containsExactly("out-of-bounds", "accepted");
        assertThat(project.history().segment().orElseThrow().baseline().metric())
                .isEqualTo(2);
        assertThat(project.commits()).containsExactly("Document the answer");
    }

    @Test
    void scenarioCommitsTheTestsThatPassAndReportsThoseThatFail() {
        ScriptedProject project = ScriptedProject.create(home)
                .on("scenario", "Boundaries", items(scenario("Positive", "high"), scenario("Odd", "low")))
                .on("scenario", "Time:", items(scenario("Hollow", "low")))
                .on("scenario", "", items())
                .on("judge", "", favouring("."))
                .on("test", "title: Positive", proof("Positive", "assertTrue(Work.answer() > 0);"))
                .on("test", "title: Odd", proof("Odd", "assertEquals(1, Work.answer() % 2);"))
                .on("test", "title: Hollow", proof("Hollow", "assertTrue(true);"))
                .commit();

        project.run(DONE, "scenario", "goal=The answer", "rounds=1");
        assertThat(project.findings("scenario", "title")).containsExactly("Positive", "Odd", "Hollow");
        project.project.assertNoBranch();

        project.run(DONE, "scenario", "goal=The answer", "rounds=1", "tests=true");
        assertThat(project.outcomes()).containsExactly("accepted", "exposed", "unproven");
        assertThat(project.commits()).containsExactly("Show Positive");
        assertThat(project.report("scenario")).contains("OddTest#holds failed", "patches/0002.patch");
    }

    private static Object scenario(String title, String severity) {
        return cited("title", title, "given", "g", "expected", "e", "actual", "a", "severity", severity);
    }

    private static String proof(String name, String body) {
        return test(name + "Test", body) + answer(item("title", "Show " + name, "test", "demo." + name + "Test"));
    }
}
