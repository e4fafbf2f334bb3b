package dev.autoresearch.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.git.ScratchRepository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckoutGuardTest {
    private static final String TREE = ".autoresearch/sessions/faster/work/trees/agent/";
    private static final String CONTEXT = "Goal: faster. 3 runs left.";

    @TempDir
    Path root;

    private final Map<String, String> environment = new HashMap<>();
    private SessionFolder session;

    @BeforeEach
    void makeProject() {
        Stream.of("pom.xml", ".env", ".env.example", "conf/tls.key", "target/classes/A.class", "src/test/a.pem")
                .forEach(path -> Folders.write(root.resolve(path), ""));
        session = new SessionFolder(root.resolve(".autoresearch/sessions/faster"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            git push --force                     # force-push
            "$TOOL" check && git reset --hard    # hard-reset
            DB_PASSWORD=test mvn deploy          # maven-publish
            mvn -Dautoresearch.approve=abc x     # Only the user
            cat .env                             # credentials
            cd conf && grep -i BEGIN tls.key     # credentials
            base64 < .env | wc                   # credentials
            tail .env*                           # credentials
            grep -r parse target/classes         # build output
            """)
    void refusesACommandThatPlainlyDoesHarm(String command, String reason) {
        assertThat(refusal("Bash", "command", command)).contains(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mvn -q verify 2>&1 | tail -n 20",
                "$EDITOR pom.xml",
                "printf $'a\\x41'",
                "Get-ChildItem | Where-Object { $_.Length -gt (1",
                "docker run -e POSTGRES_PASSWORD=test postgres",
                "grep -rn 'jdbc:postgresql://db.example.com/app' src",
                "grep -rn .env --exclude-dir target .",
                "grep -A 3 -e source -e target pom.xml > notes.txt",
                "git commit -m \"$(cat <<'E'\nNever git push --force\nE\n)\"",
                "cp .env.example .env && cat .env.example && ls target"
            })
    void letsOrdinaryAndUnreadableCommandsThrough(String command) {
        assertThat(refusal("Bash", "command", command)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        ".env.production, true",
        "~/.m2/settings.xml, true",
        "~/.ssh/id_ed25519, true",
        "target, true",
        "target/app.jar, true",
        "web/node_modules/a/index.js, true",
        ".env.example, false",
        "src/test/a.pem, false",
        "src/main/java/target/SecretKey.java, false",
        "target/surefire-reports/ATest.txt, false",
        "target/generated-sources/A.java, false",
        "target/jmh-result.json, false"
    })
    void keepsSecretsAndBulkOutOfTheConversation(String path, boolean isRefused) {
        assertThat(!refusal("Read", "file_path", path).isEmpty()).isEqualTo(isRefused);
    }

    @Test
    void leavesOrdinaryWorkAloneButNotTheJournal() {
        assertThat(answer("SessionStart", Map.of())).isEqualTo("{}");
        Folders.write(session.journal(), "");
        assertThat(List.of(
                        "pom.xml",
                        "src/test/ATest.java",
                        "autoresearch.yaml",
                        session.steering().toString()))
                .allSatisfy(
                        path -> assertThat(refusal("Edit", "file_path", path)).isEmpty());
        assertThat(refusal("Edit", "file_path", session.journal().toString())).contains("Only the plugin");
        assertThat(refusal("Edit", "file_path", session.work() + "/trees/a/README.md"))
                .contains("Only the plugin");
        assertThat(answer("Stop", Map.of())).isEqualTo("{}");
    }

    @Test
    void holdsAnOpenSessionsWorktreeToThePolicy() {
        open();

        assertThat(refusal("Edit", "file_path", TREE + "src/main/java/A.java")).isEmpty();
        assertThat(refusal("Edit", "file_path", TREE + "pom.xml")).contains("off-limits");
        assertThat(List.of("sed -i '' s/a/b/ pom.xml", "cat > pom.xml <<E\nE", "echo | tee -a pom.xml"))
                .allSatisfy(edit -> assertThat(refusal("Bash", "command", "cd " + TREE + " && " + edit))
                        .contains("off-limits"));
        assertThat(refusal("Bash", "command", "mvn test > target/out.log 2>&1; ls >&2 2>/dev/null"))
                .isEmpty();
        assertThat(refusal("Edit", "file_path", "src/main/java/A.java")).contains("user's checkout", "agent");
    }

    @Test
    void tellsTheDrivingConversationWhereItStands() {
        open();

        for (String event : List.of("SessionStart", "SubagentStart", "UserPromptSubmit", "BeforeAgent")) {
            assertThat(answer(event, Map.of())).contains(CONTEXT, "additionalContext", event);
        }
    }

    @Test
    void leavesTheUsersOtherConversationsAlone() {
        open();
        Map<String, ?> edit = Map.of("session_id", "second", "tool_name", "Edit", "tool_input", Map.of("path", "a"));

        assertThat(answer("PreToolUse", edit)).isEqualTo("{}");
        assertThat(answer("Stop", Map.of("session_id", "second"))).isEqualTo("{}");
        assertThat(answer("SessionStart", Map.of("session_id", "second")))
                .contains("faster")
                .doesNotContain(CONTEXT);
    }

    @Test
    void sendsAnIdleAgentBackUntilRemindersBringNoExperiment() {
        open();

        assertThat(Stream.generate(this::isSentBack).limit(4)).containsExactly(true, true, true, false);
        refusal("mcp_autoresearch_run_experiment", "hypothesis", "x");
        assertThat(Calls.refusal(answer("AfterAgent", Map.of()))).contains(CONTEXT);
    }

    @Test
    void letsTheAgentRestOnAPauseAStopOrADeadServer() {
        open();
        new StateFolder(root).pause();
        assertThat(isSentBack()).isFalse();
        new StateFolder(root).resume();
        assertThat(isSentBack()).isTrue();

        Path file = session.work().resolve("open-session.json");
        Folders.write(file, Folders.read(file).replaceFirst("\"started\":\\d+", "\"started\":1000"));
        assertThat(isSentBack()).isFalse();

        open();
        OpenSession.withdraw(session);
        assertThat(isSentBack()).isFalse();
    }

    @Test
    void warnsOfALargeChangeOnlyWhenItIsToBeShipped() {
        ScratchRepository repository = ScratchRepository.create(root).write("a.txt", "old\n");
        repository.commit("Start");
        repository.write("a.txt", "new\n".repeat(300));
        assertThat(answer("UserPromptSubmit", Map.of("prompt", "Ship it"))).isEqualTo("{}");

        repository.write("b.txt", "new\n".repeat(100));
        assertThat(answer("UserPromptSubmit", Map.of("prompt", "Open a PR"))).contains("401 lines", "systemMessage");
        assertThat(answer("UserPromptSubmit", Map.of("prompt", "Print the relationship")))
                .isEqualTo("{}");
        environment.put("AR_DISABLE_SIMPLIFY_GATE", "1");
        assertThat(answer("UserPromptSubmit", Map.of("prompt", "Open a PR"))).isEqualTo("{}");
    }

    @ParameterizedTest
    @CsvSource({
        "DANGEROUS_CMD_BLOCK, PreToolUse, Bash, git clean -fd",
        "PRIVACY_BLOCK, PreToolUse, Read, .env",
        "SCOUT_BLOCK, PreToolUse, Grep, target",
        "OFF_LIMITS_BLOCK, PreToolUse, Edit, pom.xml",
        "SESSION_INIT, SessionStart, '', ''",
        "SUBAGENT_CONTEXT, SubagentStart, '', ''",
        "ITERATION_CONTEXT, UserPromptSubmit, '', ''",
        "AUTO_RESUME, Stop, '', ''",
        "ALL, Stop, '', ''"
    })
    void eachHookHasItsSwitch(String name, String event, String tool, String argument) {
        open();
        Map<String, ?> call = Map.of("tool_name", tool, "tool_input", Map.of("command", argument, "path", argument));

        environment.put("AR_DISABLE_" + name, "0");
        assertThat(answer(event, call)).isNotEqualTo("{}");
        environment.put("AR_DISABLE_" + name, "1");
        assertThat(answer(event, call)).isEqualTo("{}");
    }

    private void open() {
        refusal("mcp__autoresearch__init_experiment", "goal", "faster");
        Folders.write(session.journal(), "");
        OpenSession.publish(session, root.resolve(TREE), Policy.DEFAULTS, CONTEXT);
    }

    private boolean isSentBack() {
        return !Calls.refusal(answer("Stop", Map.of())).isEmpty();
    }

    private String refusal(String tool, String key, String value) {
        return Calls.refusal(answer("PreToolUse", Map.of("tool_name", tool, "tool_input", Map.of(key, value))));
    }

    private String answer(String event, Map<String, ?> fields) {
        return Guard.answer(List.of(), root, environment, Calls.event(root, event, fields));
    }
}
