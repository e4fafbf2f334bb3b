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

    private Build build(BuiltModule... modules) {
        return new Build(root, root, root, List.of(modules), "");
    }

    private BuiltModule module(String name, String sources, String... siblings) {
        Path folder = root.resolve(name);
        Path target = folder.resolve("target");
        List<Path> roots = Stream.of(folder.resolve(sources), target.resolve("generated"))
                .map(Folders::create)
                .toList();
        List<Path> classPath = Stream.of(siblings)
                .map(sibling -> root.resolve(sibling + "/target/classes"))
                .toList();
        return new BuiltModule(name, folder, target, roots, List.of(), target, target, classPath, classPath, 17, UTF_8);
    }
}
