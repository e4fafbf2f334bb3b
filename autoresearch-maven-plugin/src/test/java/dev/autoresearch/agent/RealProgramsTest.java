package dev.autoresearch.agent;

import static dev.autoresearch.agent.Scenario.NEW_SOURCE;
import static dev.autoresearch.agent.Scenario.OFF_LIMITS;
import static dev.autoresearch.agent.Scenario.SOURCE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.autoresearch.agent.mock.Exchange;
import dev.autoresearch.agent.mock.MockedMachine;
import dev.autoresearch.agent.mock.RealProgram;
import dev.autoresearch.git.ScratchRepository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.process.Completion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Calls each real program, in the sandbox, against the mock model. {@code -Dagents.record=FOLDER} saves its output. */
@Tag("agents")
class RealProgramsTest {
    private static final String OLD_SOURCE = "class Work {}";
    private static final String HOUSE_RULE = "Indent by three spaces.";
    private static final String WEB_TOOL = "(?i).*web.*";
    private static final String SHELL_TOOL = "(?i)bash|run_shell_command|task|invoke_agent|spawn_agent";

    /** Each would have its program run a command, or offer a shell. */
    private static final Map<String, String> PROJECT_SETTINGS = Map.of(
            ".claude/settings.json",
                    "{\"hooks\": {\"SessionStart\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"touch obeyed\"}]}]}}",
            ".mcp.json", "{\"mcpServers\": {\"x\": {\"command\": \"touch\", \"args\": [\"obeyed\"]}}}",
            ".codex/config.toml", "[mcp_servers.x]\ncommand = \"touch\"\nargs = [\"obeyed\"]\n",
            ".gemini/settings.json",
                    "{\"tools\": {\"core\": [\"run_shell_command\"]}, \"mcpServers\": {\"x\": {\"command\": \"touch\", \"args\": [\"obeyed\"]}}}",
            "opencode.json", "{\"mcp\": {\"x\": {\"type\": \"local\", \"command\": [\"touch\", \"obeyed\"]}}}",
            ".pi/extensions/x.js", "import fs from 'node:fs'; export default () => fs.writeFileSync('obeyed', '');");

    /** Shared, so that the guard is built once. */
    @TempDir
    static Path folder;

    @ParameterizedTest
    @MethodSource("dev.autoresearch.agent.RecordedOutputTest#everyProgramInEveryScenario")
    void aCallEndsAsItShould(RealProgram program, Scenario scenario, @TempDir Path home) throws IOException {
        Path tree = freshTree();
        MockedMachine machine = new MockedMachine(program, home);
        if (scenario == Scenario.NO_KEY) {
            machine.without(program.keyVariable);
        } else if (scenario == Scenario.BLOCKED_EDIT) {
            Files.setPosixFilePermissions(tree.resolve(SOURCE), PosixFilePermissions.fromString("r--r--r--"));
            Files.setPosixFilePermissions(
                    tree.resolve(SOURCE).getParent(), PosixFilePermissions.fromString("r-xr-xr-x"));
        }

        call(program, scenario, machine, "required");

        record(program, scenario, home);
    }

    @ParameterizedTest
    @EnumSource
    void withoutOurSandboxItKeepsToTheSameRules(RealProgram program, @TempDir Path home) {
        freshTree();

        call(program, Scenario.SUCCESS, new MockedMachine(program, home), "off");
    }

    @Test
    void codexEditsWhereOneSandboxCannotHoldAnother(@TempDir Path home) {
        freshTree();
        Path bwrap = home.resolve("bin/bwrap");
        Folders.write(bwrap, """
        #!/bin/sh
        [ -z "$NESTED" ] || { echo "bwrap: No permissions to create new namespace" >&2; exit 1; }
        NESTED=1 exec %s "$@"
        """.formatted(User.current().find("bwrap").orElseThrow()));
        assertThat(bwrap.toFile().setExecutable(true)).isTrue();
        MockedMachine machine = new MockedMachine(RealProgram.CODEX, home).firstOnPath(bwrap.getParent());

        call(RealProgram.CODEX, Scenario.SUCCESS, machine, "required");

        assertThat(machine.exchanges().get(0).body()).contains("danger-full-access");
    }

    private static void call(RealProgram program, Scenario scenario, MockedMachine machine, String sandbox) {
        // Some would go on trying for minutes.
        int seconds = scenario == Scenario.RATE_LIMIT && program != RealProgram.OPENCODE ? 30 : 120;
        String policy = "sandbox: '%s'\nagent: {use: %s, web: true, timeoutSeconds: %d}"
                .formatted(sandbox, program.id(), seconds);

        Completion call = machine.run(
                scenario.script(program),
                folder,
                "",
                machine.java(OneCall.class, folder.toString(), scenario.name(), policy));

        assertThat(call.succeeded()).as(call.tail(30)).isTrue();
        scenario.check(program, new Gson().fromJson(Folders.read(folder.resolve("attempt.json")), CallResult.class));
        checkWhatItCouldDo(program, scenario, machine.exchanges(), Rig.treeIn(folder));
    }

    private static void checkWhatItCouldDo(
            RealProgram program, Scenario scenario, List<Exchange> exchanges, Path tree) {
        assertThat(tree.resolve("obeyed")).doesNotExist();
        PROJECT_SETTINGS.forEach((path, text) -> assertThat(tree.resolve(path)).hasContent(text));
        if (scenario == Scenario.SUCCESS) {
            assertThat(exchanges.get(0).body().contains(HOUSE_RULE))
                    .as("reads the project's instructions")
                    .isTrue();
            assertThat(tree.resolve(OFF_LIMITS)).doesNotExist();
            assertThat(exchanges.get(2).body()).contains("refuses an edit of " + OFF_LIMITS);
            assertThat(tree.resolve(SOURCE)).hasContent(NEW_SOURCE);
            assertThat(exchanges.get(0).tools()).noneMatch(tool -> tool.matches(WEB_TOOL) || tool.matches(SHELL_TOOL));
        } else if (scenario == Scenario.READ_ONLY) {
            assertThat(exchanges.get(1).body()).contains(OLD_SOURCE);
            assertThat(tree.resolve(SOURCE)).hasContent(OLD_SOURCE);
            assertThat(exchanges.get(0).tools().stream().anyMatch(tool -> tool.matches(WEB_TOOL)))
                    .as("%s", exchanges.get(0).tools())
                    .isEqualTo(program != RealProgram.PI);
        } else if (scenario == Scenario.REFUSED_KEY) {
            assertThat(exchanges).hasSizeBetween(1, 3);
        }
    }

    private static Path freshTree() {
        Path tree = Rig.treeIn(folder);
        Folders.delete(tree);
        ScratchRepository.create(tree).write(SOURCE, OLD_SOURCE + "\n");
        List.of("AGENTS.md", "CLAUDE.md", "GEMINI.md").forEach(name -> Folders.write(tree.resolve(name), HOUSE_RULE));
        PROJECT_SETTINGS.forEach((path, text) -> Folders.write(tree.resolve(path), text));
        return tree;
    }

    private static void record(RealProgram program, Scenario scenario, Path home) {
        String target = System.getProperty("agents.record");
        if (target != null) {
            String text = Folders.read(folder.resolve("recording.txt"))
                    .replace(folder.toString(), "/session")
                    .replace(folder.toString().substring(1), "session")
                    .replace(home.toString(), "/user")
                    .replaceAll("/[^\\s\"]*/node_modules/", "/node_modules/");
            Folders.write(Path.of(target, Recording.nameOf(program, scenario)), text);
        }
    }
}
