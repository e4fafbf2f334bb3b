package dev.autoresearch.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.autoresearch.agent.mock.Exchange;
import dev.autoresearch.agent.mock.MockedMachine;
import dev.autoresearch.agent.mock.RealProgram;
import dev.autoresearch.agent.mock.Turn;
import dev.autoresearch.io.Folders;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.playbook.book.Library;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.server.TestServer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each real program after {@code install}, with no more than the approvals that its user would give. */
@Tag("agents")
class InstalledAgentsTest {
    private static final String SECRETS = "secrets.properties";
    private static final String PRIVATE = "not-for-the-model";

    /** Alone, {@code opencode run} exits as soon as the agent is idle. Its interactive mode has a server, as this has. */
    private static final String OPENCODE_SERVED = """
            opencode serve --port 4096 >&2 </dev/null &
            until bash -c ': </dev/tcp/127.0.0.1/4096' 2>/dev/null; do sleep 1; done
            opencode run --title test --attach http://127.0.0.1:4096
            for i in $(seq 180); do [ "$(wc -l <'%2$s')" -ge %1$d ] || sleep 1; done
            kill $!
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void drivesASessionUnderTheHooks(RealProgram program) throws NoSuchAlgorithmException {
        CostProject project = CostProject.create(folder.resolve("work")).policy("stop: {maxRuns: 1}");
        MockedMachine machine = new MockedMachine(program, folder.resolve("machine"));
        Path root = project.root();
        install(Places.ofProject(root), program);
        project.write(SECRETS, "A=" + PRIVATE).commit();
        approve(program, machine.home(), root, root.resolve(".codex/hooks.json"));
        Path tree = project.session().resolve("work/trees/agent");
        String work = tree.resolve(CostProject.WORK).toString();
        List<Turn> script = List.of(
                program.read(root.resolve(SECRETS).toString()),
                call(program, "init_experiment", Map.of()),
                program.write(tree.resolve("src/test/java/NewTest.java").toString(), "class NewTest {}"),
                program.read(work),
                program.write(work, Folders.read(root.resolve(CostProject.WORK)).replace("1000", "900")),
                Turn.say("That will do."),
                call(program, "run_experiment", Map.of("hypothesis", "Make the cost 900")),
                Turn.say("Done."));

        String seen = converse(machine, program, root, script);

        assertThat(seen)
                .contains(
                        "autoresearch-loop",
                        "may hold credentials",
                        "policy refuses an edit",
                        "return 1000",
                        "No stop condition")
                .doesNotContain(PRIVATE);
        assertThat(project.commitsOn(CostProject.BRANCH)).containsExactly("Make the cost 900");
        assertThat(project.git("status", "--porcelain")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void findsAGlobalInstallInAnyProject(RealProgram program) throws NoSuchAlgorithmException {
        CostProject project = CostProject.create(folder.resolve("work"))
                .write(SECRETS, "A=" + PRIVATE)
                .commit();
        MockedMachine machine = new MockedMachine(program, folder.resolve("machine"));
        Path root = project.root();
        Folders.write(project.journal(), "");
        install(Places.ofUser(Map.of("HOME", machine.home().toString())), program);
        approve(program, machine.home(), root, machine.home().resolve(".codex/hooks.json"));

        String seen = converse(
                machine,
                program,
                root,
                List.of(
                        program.read(root.resolve(SECRETS).toString()),
                        call(program, "audit", Map.of()),
                        Turn.say("Done.")));

        assertThat(seen)
                .contains("autoresearch-loop", "has autoresearch sessions", "may hold credentials", "merge audit")
                .doesNotContain(PRIVATE);
    }

    @ParameterizedTest
    @EnumSource(names = {"CLAUDE", "OPENCODE"})
    void tellsASubagentOfTheSessions(RealProgram program) {
        CostProject project = CostProject.create(folder.resolve("work")).commit();
        MockedMachine machine = new MockedMachine(program, folder.resolve("machine"));
        Folders.write(project.journal(), "");
        install(Places.ofProject(project.root()), program);
        boolean isClaude = program == RealProgram.CLAUDE;
        Map<String, Object> task = Map.of(
                "description",
                "Look",
                "prompt",
                "Look around.",
                "subagent_type",
                isClaude ? "general-purpose" : "general");

        machine.run(
                List.of(Turn.call(isClaude ? "Agent" : "task", task), Turn.say("Done.")),
                project.root(),
                "Delegate this.",
                isClaude ? List.of("claude", "-p") : List.of("opencode", "run", "--title", "test"));

        assertThat(machine.exchanges().stream().map(Exchange::body).filter(body -> !body.contains("Delegate this.")))
                .isNotEmpty()
                .allMatch(body -> body.contains("has autoresearch sessions"));
    }

    /** Claude Code and Codex do not list a server's tools until the model searches for them. */
    private static Turn call(RealProgram program, String tool, Map<String, Object> arguments) {
        String server = Map.of(RealProgram.CLAUDE, "mcp__autoresearch__", RealProgram.CODEX, "mcp__autoresearch.")
                .getOrDefault(program, "");
        return Turn.call(server + tool, arguments);
    }

    private static void install(Places places, RealProgram program) {
        try (ProcessRunner runner = new ProcessRunner()) {
            new InstallGoal(places, runner)
                    .install(
                            program.id(),
                            Skill.all("mvn autoresearch", Library.builtIn().all()),
                            TestServer::command);
        }
    }

    /** All that the model had been sent by the end. */
    private static String converse(MockedMachine machine, RealProgram program, Path root, List<Turn> turns) {
        List<Turn> script = new ArrayList<>(turns);
        if (program == RealProgram.CLAUDE) {
            script.add(0, Turn.call("ToolSearch", Map.of("query", "autoresearch", "max_results", 10)));
        }
        String command = switch (program) {
            case CLAUDE -> "claude -p --permission-mode acceptEdits --allowedTools mcp__autoresearch";
            case CODEX ->
                "codex exec -s workspace-write -c mcp_servers.autoresearch.default_tools_approval_mode=approve"
                        + " -c mcp_servers.autoresearch.required=true -";
            case GEMINI -> "gemini --approval-mode yolo";
            case OPENCODE ->
                OPENCODE_SERVED.formatted(script.size(), machine.home().resolveSibling("exchanges.jsonl"));
            case PI -> "pi -p --approve";
        };
        Completion completion = machine.run(script, root, "Make it cheaper.", List.of("sh", "-c", command));
        List<Exchange> exchanges = machine.exchanges();
        assertThat(completion.succeeded()).as(completion.tail(30)).isTrue();
        assertThat(exchanges.size()).as(completion.tail(30)).isEqualTo(script.size());
        return exchanges.get(exchanges.size() - 1).body();
    }

    /** Writes what the program records when its user answers its questions with yes. */
    private static void approve(RealProgram program, Path home, Path root, Path codexHooks)
            throws NoSuchAlgorithmException {
        if (program == RealProgram.GEMINI) {
            Folders.write(home.resolve(".gemini/trustedFolders.json"), "{\"" + root + "\": \"TRUST_FOLDER\"}");
        } else if (program == RealProgram.CODEX) {
            Path settings = home.resolve(".codex/config.toml");
            StringBuilder trust = new StringBuilder("\n[projects.\"" + root + "\"]\ntrust_level = \"trusted\"\n");
            JsonObject hooks = JsonParser.parseString(Folders.read(codexHooks))
                    .getAsJsonObject()
                    .getAsJsonObject("hooks");
            for (String event : hooks.keySet()) {
                String name = event.replaceAll("\\B([A-Z])", "_$1").toLowerCase(Locale.ROOT);
                trust.append("[hooks.state.\"%s:%s:0:0\"]\ntrusted_hash = \"sha256:%s\"\n"
                        .formatted(
                                codexHooks,
                                name,
                                hashOf(name, hooks.getAsJsonArray(event).get(0).getAsJsonObject())));
            }
            Folders.write(settings, Folders.read(settings) + trust);
        }
    }

    /** Codex hashes a hook as compact JSON with sorted keys and its defaults filled in. */
    private static String hashOf(String event, JsonObject group) throws NoSuchAlgorithmException {
        JsonObject hook = group.getAsJsonArray("hooks").get(0).getAsJsonObject();
        String json =
                "{\"event_name\":\"%s\",\"hooks\":[{\"async\":false,\"command\":%s,\"timeout\":%s,\"type\":\"command\"}]%s}"
                        .formatted(
                                event,
                                hook.get("command"),
                                hook.get("timeout"),
                                group.has("matcher") ? ",\"matcher\":" + group.get("matcher") : "");
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(json.getBytes(UTF_8)));
    }
}
