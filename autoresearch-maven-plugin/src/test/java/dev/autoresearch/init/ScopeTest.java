package dev.autoresearch.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.build.Build;
import dev.autoresearch.build.BuiltModule;
import dev.autoresearch.io.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScopeTest {
    @TempDir
    Path root;

    @Test
    void itIsWhatTheBenchmarksLoadLessThemselvesAndGeneratedCode() {
        Build build = build(
                module("old, odd", "java"),
                module("unused", "src/main/java"),
                module("bench", "src/main/java", "old, odd"));

        assertThat(Scope.of(build, List.of("bench/src/main/java/B.java"))).containsExactly("old[,][ ]odd/java/**");
        assertThat(Scope.of(build, List.of("tools/measure.sh"))).hasSize(3);
    }

    @Test
    void aModuleThatHoldsItsOwnBenchmarksIsStillInScope() {
        assertThat(Scope.of(build(module("", "src/main/java")), List.of("src/main/java/B.java")))
                .containsExactly("src/main/**");
    }

    @Test
    void helpersOfTestsAreLeftOut() {
        Path junit = root.resolve("junit-jupiter-api-5.13.4.jar");
        List<Path> helpers = List.of(root.resolve("fixtures/target/classes"), root.resolve("asserts/target/classes"));
        Build build = build(
                module("fixtures", "src/main/java"),
                module("asserts", "src/main/java", List.of(junit), List.of(junit)),
                module("core", "src/main/java", List.of(), helpers));

        assertThat(Scope.of(build, List.of("core/src/test/java/B.java"))).containsExactly("core/src/main/**");
        assertThat(Scope.of(build, List.of()))
                .doesNotContain("asserts/src/main/**")
                .hasSize(2);
    }

    private Build build(BuiltModule... modules) {
        return new Build(root, root, root, List.of(modules), "");
    }

    private BuiltModule module(String name, String sources, String... siblings) {
        List<Path> classPath = Stream.of(siblings)
                .map(sibling -> root.resolve(sibling + "/target/classes"))
                .toList();
        return module(name, sources, classPath, classPath);
    }

    private BuiltModule module(String name, String sources, List<Path> compile, List<Path> test) {
        Path folder = root.resolve(name);
        Path target = folder.resolve("target");
        List<Path> roots = Stream.of(folder.resolve(sources), target.resolve("generated"))
                .map(Folders::create)
                .toList();
        return new BuiltModule(name, folder, target, roots, List.of(), target, target, compile, test, 17, UTF_8);
    }
}
