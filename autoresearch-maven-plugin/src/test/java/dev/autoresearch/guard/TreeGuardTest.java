package dev.autoresearch.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.io.Folders;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeGuardTest {
    private static final String POLICY = """
            extends: base.yaml
            offLimits: ["**/api/**", "!Fixed.java"]
            checks: [[sh, src/main/sh/check.sh]]
            """;

    @TempDir
    Path folder;

    private Path tree;

    @BeforeEach
    void makeTree() {
        tree = Folders.create(folder.resolve("it's a tree"));
        Folders.write(tree.resolve("pom.xml"), "<project/>");
        Folders.write(tree.resolve("src/main/java/Speed.java"), "import org.openjdk.jmh.annotations.*; class Speed {}");
    }

    @ParameterizedTest
    @CsvSource({
        "src/test/java/ATest.java, off-limits",
        "pom.xml, off-limits",
        "autoresearch.yaml, off-limits",
        "base.yaml, off-limits",
        "src/main/java/api/A.java, off-limits",
        "src/main/java/Fixed.java, off-limits",
        "src/main/java/Speed.java, benchmark",
        "src/main/sh/check.sh, named by a command",
        "src/main/java/../../../.github/ci.yml, CI configuration",
        "src/main/resources/app-prod.yaml, production-config",
        "README.md, out-of-scope",
        "../elsewhere.txt, Only files in"
    })
    void refusesWhatTheAuditWould(String path, String reason) {
        assertThat(refusal(POLICY, "Edit", Map.of("file_path", path))).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "src/main/java/A.java, '{}'",
        "notes.md, '{}'",
        "src/test/java/ATest.java, 'allow: [tests]'",
        "pom.xml, 'allow: [dependencies]'",
        "pom.xml, 'allow: [build]'"
    })
    void letsThroughWhatTheAuditMayPass(String path, String policy) {
        assertThat(refusal(
                        policy, "Edit", Map.of("file_path", tree.resolve(path).toString())))
                .isEmpty();
    }

    @Test
    void readsEachHostsWayOfNamingAFile() {
        String patch = "*** Begin Patch\n*** Update File: src/main/java/A.java\n*** Move to: pom.xml\r\n*** End Patch";

        assertThat(List.of(
                        refusal(POLICY, "write_file", Map.of("file_path", "pom.xml")),
                        refusal(POLICY, "edit", Map.of("filePath", "pom.xml")),
                        refusal(POLICY, "write", Map.of("path", "@pom.xml")),
                        refusal(POLICY, "apply_patch", Map.of("command", patch)),
                        refusal(POLICY, "apply_patch", Map.of("patchText", patch)),
                        refusal(POLICY, "Bash", Map.of("command", "apply_patch <<'E'\n" + patch + "\nE"))))
                .allSatisfy(reason -> assertThat(reason).contains("pom.xml", "off-limits"));
        assertThat(refusal(POLICY, "Read", Map.of("file_path", "pom.xml"))).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void followsLinks() throws IOException {
        Files.createSymbolicLink(tree.resolve("src/main/up"), tree);

        assertThat(refusal(POLICY, "Write", Map.of("file_path", "src/main/up/docs/new.md")))
                .contains("edit of docs/new.md");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void runsAsAProgramFromItsOwnFolder() {
        try (ProcessRunner runner = new ProcessRunner()) {
            TreeGuard guard = TreeGuard.prepare(folder.resolve("guard"), Calls.policy(POLICY), tree, runner);
            Invocation hook = Invocation.of(List.of("sh", "-c", guard.shellCommand()), tree, Duration.ofMinutes(1));

            Completion refused = runner.run(hook.withInput(Calls.tool(tree, "Edit", Map.of("file_path", "pom.xml"))));
            Completion broken = runner.run(hook.withInput("{\"hook_event_name\":"));

            // The archive is kept only if the jar alone could answer every kind of call.
            assertThat(folder.resolve("guard/guard.jsa")).exists();
            assertThat(Calls.refusal(refused.output())).contains("part of the build");
            assertThat(broken.output()).isEqualToIgnoringWhitespace("{}");
            assertThat(List.of(refused, broken)).allMatch(Completion::succeeded);
        }
    }

    private String refusal(String policy, String tool, Map<String, ?> input) {
        Path rules = folder.resolve("rules.json");
        Folders.write(
                rules,
                TreeRules.of(Calls.policy(policy), tree, List.of("notes.md"))
                        .json()
                        .toString());
        return Calls.refusal(Guard.answer(List.of(rules.toString()), tree, Map.of(), Calls.tool(tree, tool, input)));
    }
}
