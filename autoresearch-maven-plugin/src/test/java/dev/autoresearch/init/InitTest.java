package dev.autoresearch.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.audit.Policies;
import dev.autoresearch.build.SampleProject;
import dev.autoresearch.git.Repository;
import dev.autoresearch.git.ScratchRepository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.loop.Sessions;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.sandbox.OfflineMaven;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InitTest {
    @TempDir
    Path home;

    private ScratchRepository repository;
    private SampleProject project;

    @BeforeEach
    void writeAProject() {
        repository = ScratchRepository.create(home.resolve("project"));
        project = SampleProject.in(repository.root());
    }

    @Test
    void theScopeIsWhatTheSkeletonsModuleCanLoad() {
        project.aggregating("core", "app", "other");
        project.module("core").main("Core", "");
        project.module("app", "core")
                .main("App", "public int go(String text) { return 1; }")
                .test("AppTest", "@Test void runs() {}");
        // This module builds only once its sibling has been packaged.
        project.module("other").main("Other", "Core core;").edit("pom.xml", "</pluginManagement>", """
                </pluginManagement><plugins><plugin><artifactId>maven-compiler-plugin</artifactId><configuration>
                  <compilerArgs><arg>-cp</arg><arg>${basedir}/../core/target/core-1.jar</arg></compilerArgs>
                </configuration></plugin></plugins>""");
        repository.commit("Start");
        repository.write("notes.txt", "");

        String told = init(repository.root().resolve("other"), "Go faster", "App#go");

        Policy policy = load(Folders.read(repository.root().resolve("autoresearch.yaml")));
        assertThat(policy.benchmark().workload()).isEqualTo(new Workload.Jmh("AppGoBenchmark", false));
        assertThat(List.of("core", "app", "other"))
                .filteredOn(module -> policy.scope().matches(module + "/src/main/java/A.java"))
                .containsExactly("core", "app");
        assertThat(policy.agent().isBuiltin()).isTrue();
        assertThat(policy.build().goals()).containsExactly("package");
        assertThat(told)
                .contains(
                        "git add ../app/src/jmh/java/demo/AppGoBenchmark.java ../autoresearch.yaml",
                        "not see: ../notes.txt");
    }

    @Test
    void withNothingToMeasureItInventsNothingAndLeavesNothing() {
        project.main("App", "");
        project.test("AppTest", "@Test void runs() {}");
        repository.commit("Start");

        assertThatThrownBy(() -> init(repository.root(), "Allocate less", null))
                .hasMessageContaining("autoresearch.skeleton");
        assertThatThrownBy(() -> init(repository.root(), "Raise coverage", null))
                .hasMessageContaining("jacoco");
        assertThatThrownBy(() -> init(repository.root(), null, null)).hasMessageContaining("-Dautoresearch.goal=");
        project.write("pom.xml", "<project/>");
        repository.commit("Break the build");
        assertThatThrownBy(() -> init(repository.root(), "Go faster", null))
                .hasMessageContaining("HEAD does not build");

        assertThat(repository.git("status", "--porcelain", "--ignored")).isEmpty();
        assertThat(repository.git("worktree", "list").lines()).hasSize(1);
    }

    @Test
    void besideAPolicyOnlyASkeletonIsWrittenAndItCompiles() {
        project.write("autoresearch.yml", "goal: Mine\n").write("src/main/java/demo/Box.java", """
                // Copyright Acme
                package demo;

                import java.io.Reader;
                import java.util.List;
                import java.util.Map;

                public class Box<T extends Comparable<T>> {
                    public enum Mode { UP }

                    <R> void fill(List<T> items, T first, R[] rest, Mode mode, Reader subject, int... sizes) throws java.io.IOException {}

                    private void hidden() {}
                }
                """);
        repository.commit("Start");
        assertThatThrownBy(() -> init(repository.root(), "Go", null)).hasMessageContaining("There is a policy already");
        assertThatThrownBy(() -> init(repository.root(), "Go", "Box.hidden")).hasMessageContaining("It has: fill");
        assertThatThrownBy(() -> init(repository.root(), "Go", "Bx.fill"))
                .hasMessageContaining("no top-level class Bx");

        assertThat(init(repository.root(), null, "demo.Box::fill")).contains("{jmh: BoxFillBenchmark}");

        Path skeleton = repository.root().resolve("src/jmh/java/demo/BoxFillBenchmark.java");
        assertThat(skeleton)
                .content()
                .startsWith("// Copyright Acme\npackage demo;")
                .contains("throw new")
                .doesNotContain("Map");
        var errors = new ByteArrayOutputStream();
        String jmh = SampleProject.LOCAL_ARTIFACTS
                .file("org.openjdk.jmh:jmh-core:1.37")
                .toString();
        String sources = repository.root().resolve("src/main/java").toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                errors,
                                "-proc:none",
                                "-cp",
                                jmh,
                                "-sourcepath",
                                sources,
                                "-d",
                                home.toString(),
                                skeleton.toString()))
                .as(() -> errors.toString(UTF_8))
                .isZero();
        assertThat(repository.root().resolve("autoresearch.yml")).hasContent("goal: Mine\n");
        assertThatThrownBy(() -> init(repository.root(), null, "Box.fill")).hasMessageContaining("overwrites nothing");
    }

    @Test
    void aSurveyFindsBenchmarksAndAgents() {
        project.write("src/test/java/demo/B.java", """
                package demo;
                import org.openjdk.jmh.annotations.*;
                public class B {
                    @Param({"1", "2"}) int size;
                    @State(Scope.Thread) public static class Data { @Param({"a", "b", "c"}) String text; }
                    @Benchmark public void plain() {}
                    @Benchmark public void fed(Data data) {}
                    // @Benchmark
                    public void not() {}
                }
                """);
        repository.commit("Start");
        Folders.write(home.resolve("bin/pi"), "");
        Folders.write(home.resolve("bin/codex"), "");
        assertThat(home.resolve("bin/codex").toFile().setExecutable(true)).isTrue();

        try (Repository opened = Repository.open(new ProcessRunner(), repository.root())) {
            Survey survey =
                    Survey.of(opened, repository.root(), home.resolve("bin").toString());
            assertThat(survey.benchmarks())
                    .containsExactly(new JmhMethod("demo.B", "plain", 2), new JmhMethod("demo.B", "fed", 6));
            assertThat(survey.agents()).containsExactly("codex");
        }
    }

    private Policy load(String text) {
        try (Repository opened = Repository.open(new ProcessRunner(), repository.root())) {
            return Policies.ofText(text, opened.emptyTree(), null, SampleProject.LOCAL_ARTIFACTS);
        }
    }

    private String init(Path shellFolder, String goal, String skeleton) {
        var run = new RunRequest(
                repository.root(),
                RunRequest.Overrides.NONE,
                OfflineMaven.of(SampleProject.maven()),
                SampleProject.LOCAL_ARTIFACTS);
        var request = new InitRequest(goal, null, null, null, null, null, skeleton, null, List.of());
        return new InitGoal(run, shellFolder, request, Questions.NOBODY, new Sessions()).run();
    }
}
