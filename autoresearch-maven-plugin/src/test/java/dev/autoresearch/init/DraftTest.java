package dev.autoresearch.init;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.audit.Policies;
import dev.autoresearch.build.SampleProject;
import dev.autoresearch.io.Text;
import dev.autoresearch.policy.AgentSettings.Program;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.change.Tree;
import dev.autoresearch.surefire.TestId;
import dev.autoresearch.surefire.TestReport;
import dev.autoresearch.surefire.TestRun;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DraftTest {
    private static final Survey SURVEY = new Survey(
            "head",
            "",
            List.of("pom.xml"),
            List.of(
                    new JmhMethod("a.CsvBenchmark", "parse", 1),
                    new JmhMethod("a.CsvBenchmark", "parseQuoted", 1),
                    new JmhMethod("a.CsvBenchmark", "print", 1),
                    new JmhMethod("a.JsonBenchmark", "read", 6),
                    new JmhMethod("a.JsonBenchmark", "write", 6),
                    new JmhMethod("a.FastCsvBenchmark", "skip", 1)),
            List.of("codex"),
            new LicenceHeader("/* Copyright Acme */"));

    @Test
    void theGoalsWordsPickTheBenchmark() {
        assertThat(workload("Speed up CSV parsing", Questions.NOBODY))
                .isEqualTo(new Workload.Jmh("CsvBenchmark.(parse|parseQuoted)", false));
        assertThat(workload("Allocate less while writing JSON", Questions.NOBODY))
                .isEqualTo(new Workload.Jmh("JsonBenchmark.write", true));
    }

    @Test
    void whereTheyDoNotTheUserPicks() {
        assertThatThrownBy(() -> workload("Faster JSON", Questions.NOBODY))
                .hasMessageContainingAll("1  JsonBenchmark.read  (6 cases)", "-Dautoresearch.jmh=JsonBenchmark.read");
        assertThat(workload("Faster JSON", question -> Optional.of("3")))
                .isEqualTo(new Workload.Jmh("\\.CsvBenchmark\\.", false));
    }

    @Test
    void anInstalledAgentIsUsedOnlyOnRequest() {
        assertThat(text("Print", null, Questions.NOBODY)).contains("\n# agent: {use: codex}\n");
        assertThat(load(text("Print", null, Questions.NOBODY)).agent().isBuiltin())
                .isTrue();
        assertThat(load(text("Print", "Gemini", Questions.NOBODY)).agent().use())
                .isEqualTo(Program.GEMINI);
    }

    @Property(seed = "11", tries = 200)
    void anyGoalSurvivesBeingWritten(@ForAll long seed) {
        List<String> parts =
                List.of("#", " ", ": ", "'", "\"", "\\", "\n", "- ", "*", "&", "{", "%", "\u00e9", "null", "1", "true");
        String goal =
                new Random(seed).ints(6, 0, parts.size()).mapToObj(parts::get).collect(Collectors.joining()) + " print";
        assertThat(load(text(goal, null, Questions.NOBODY)).goal()).isEqualTo(Text.oneLine(goal, 100));
    }

    @Test
    void slowTestsThatTheGoalNamesComeBeforeSlowerOnes() {
        TestReport report = new TestReport(
                List.of(
                        ran("a.LexerTest", 0.01),
                        ran("a.ParserTest$Nested", 0.3),
                        ran("a.IoTest", 2),
                        ran("b.IoTest", 0)),
                0);
        assertThat(SlowTests.forGoal(report, new GoalWords("Parse faster"))).isEqualTo("ParserTest");
        assertThat(SlowTests.forGoal(report, new GoalWords("A faster lexer"))).isEqualTo("a.IoTest,ParserTest");
        assertThatThrownBy(() -> SlowTests.forGoal(new TestReport(List.of(ran("a.T", 0.1)), 0), new GoalWords("Go")))
                .hasMessageContaining("nothing to measure");
    }

    @Test
    void theCommonestHeaderIsCarriedLineForLine() {
        String usual = "\uFEFF/*\r\n * Copyright Acme\r\n *\r\n *    Licensed\r\n */\r\npackage a;";
        assertThat(LicenceHeader.of(List.of("// Copyright Other\npackage a;", usual, usual), "")
                        .forYaml())
                .isEqualTo("#\n# Copyright Acme\n#\n#    Licensed\n#\n\n");
        LicenceHeader ofPom = LicenceHeader.of(
                List.of("/** A parser. */"), "<?xml version='1.0'?>\n<!-- MIT License -->\n<project/>");
        assertThat(ofPom.forYaml()).isEqualTo("# MIT License\n\n");
        assertThat(ofPom.forJava()).isEqualTo("// MIT License\n\n");
        assertThat(LicenceHeader.of(List.of("package a; // Copyright"), "<project/>")
                        .forYaml())
                .isEmpty();
    }

    private static TestRun ran(String suite, double seconds) {
        return new TestRun(new TestId("m", suite, "t"), suite, false, TestRun.Status.PASSED, "", seconds);
    }

    private static Workload workload(String goal, Questions questions) {
        return load(text(goal, null, questions)).benchmark().workload();
    }

    private static String text(String goal, String agent, Questions questions) {
        Draft draft = Draft.of(
                new InitRequest(goal, null, null, null, null, null, null, agent, List.of()), SURVEY, null, questions);
        return draft.text().with(draft.benchmark(), List.of("old[,][ ]odd/java/**"));
    }

    private static Policy load(String text) {
        Tree empty = new Tree() {
            @Override
            public Optional<FileVersion> file(String path) {
                return Optional.empty();
            }

            @Override
            public List<String> paths() {
                return List.of();
            }
        };
        return Policies.ofText(text, empty, null, SampleProject.LOCAL_ARTIFACTS);
    }
}
