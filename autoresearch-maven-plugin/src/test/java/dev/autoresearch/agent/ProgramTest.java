package dev.autoresearch.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.AgentSettings;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.sandbox.Sandboxes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a program is given and what comes back, with shell scripts standing in for the programs. */
class ProgramTest {
    private Path folder;
    private Path home;
    private Path tree;
    private User user;

    @BeforeEach
    void makeAUser(@TempDir Path temporary) {
        folder = Folders.real(temporary);
        home = folder.resolve("home");
        tree = Rig.treeIn(folder);
        user = new User(home, Map.of("PATH", home.resolve("npm/bin").toString()));
    }

    @Test
    void aCommandHearsOfItsCallAndReportsItsUsageApartFromItsAnswer() {
        String script = "cat; env | grep -E 'AUTORESEARCH_(MODEL|READ|WEB|MAX_T|ROLE)' | sort; "
                + "echo USAGE tokens=100 cost=0.25; echo USAGE tokens=20 >&2";

        Reply reply = ask(
                running(script, "model: small, models: {advise: large}"),
                Request.toRead("advise", 1, tree, "Prompt\n").withWeb().withMaxTurns(7));

        assertThat(reply.text().lines())
                .containsExactly(
                        "Prompt",
                        "AUTORESEARCH_MAX_TURNS=7",
                        "AUTORESEARCH_MODEL=large",
                        "AUTORESEARCH_READ_ONLY=1",
                        "AUTORESEARCH_ROLE=advise");
        assertThat(reply.usage()).isEqualTo(new Usage(120, 0.25));
    }

    @Test
    void aCommandThatFailsOrHangsStillPays() {
        Reply failed = ask(running("echo USAGE cost=2; echo 429; exit 1", ""), edit());
        Reply hung = ask(running("echo USAGE tokens=5; sleep 60", "timeoutSeconds: 1"), edit());

        assertThat(failed.status()).isEqualTo(Reply.Status.FAILED);
        assertThat(failed.usage()).isEqualTo(new Usage(0, 2.0));
        assertThat(hung.status()).isEqualTo(Reply.Status.CUT_SHORT);
        assertThat(hung.usage()).isEqualTo(new Usage(5, null));
    }

    @Test
    void usageThatCannotBeReadIsNotTakenForNothing() {
        Reply reply = ask(running("echo USAGE cost=0,25", ""), edit());

        assertThat(reply.status()).isEqualTo(Reply.Status.FAILED);
        assertThat(reply.text()).contains("cost=0,25", "USAGE tokens=1200 cost=0.03");
    }

    @Test
    void aCallThatTheSessionEndsStillPays() {
        try (Rig rig = new Rig(folder, running("echo USAGE cost=2; echo started; sleep 60", ""))) {
            Request request = edit().within(edit().funds(), line -> {
                if (line.equals("started")) {
                    rig.runner.close();
                }
            });

            assertThatThrownBy(() -> rig.program(user).attempt(request))
                    .isInstanceOfSatisfying(
                            CancelledCall.class,
                            call -> assertThat(call.usage().cost()).isEqualTo(2));
        }
    }

    @Test
    void aReadOnlyCallCannotWriteToItsTree() {
        Sandboxes.assumeAvailable();

        ask(running("touch reading", ""), read());
        ask(running("touch editing", ""), edit());

        assertThat(Folders.list(tree)).containsExactly(tree.resolve("editing"));
    }

    @Test
    void aProgramGetsItsOwnLoginAndCanChangeNothingButTheTokens() throws IOException {
        Sandboxes.assumeAvailable();
        Path login = home.resolve(".pi/agent/auth.json");
        Folders.write(login, "{\"a\": {\"refresh\": \"old\"}, \"b\": {\"key\": \"mine\"}}");
        Folders.write(home.resolve(".pi/agent/settings.json"), "{\"defaultModel\": \"m\", \"packages\": [\"p\"]}");
        Folders.write(home.resolve(".codex/auth.json"), "another's");
        install("pi", """
                cd $PI_CODING_AGENT_DIR
                cat settings.json %1$s/.codex/auth.json %1$s/npm/lib/node_modules/dependency 2>/dev/null
                echo $DEPLOY_KEY
                sed -i 's/old/new/; s/mine/!command/' auth.json
                (echo planted > settings.json; echo planted > %1$s/.pi/agent/settings.json) 2>/dev/null
                exit 1""".formatted(home));

        Reply reply = ask("agent: {use: pi}", read());

        assertThat(reply.text()).contains("{\"defaultModel\":\"m\"}installed\n").doesNotContain("canary");
        assertThat(login)
                .content()
                .isEqualToIgnoringWhitespace("{\"a\": {\"refresh\": \"new\"}, \"b\": {\"key\": \"mine\"}}");
        assertThat(home.resolve(".pi/agent/settings.json")).content().contains("packages");
        assertThat(Folders.list(folder.resolve("work/agents"))).isEmpty();
    }

    @Test
    void theWebNeedsBothTheRoleAndThePolicyAndThePolicysModelWins() throws IOException {
        install("claude", "echo \"$@\" | sed 's/.*--tools//'; exit 1");

        assertThat(ask("agent: {use: claude, web: true}", read().withWeb()).text())
                .contains("WebSearch", "--model=sonnet");
        assertThat(ask("agent: {use: claude, web: true}", read()).text())
                .contains("Read")
                .doesNotContain("Web", "Edit");
        assertThat(ask("agent: {use: claude, model: haiku}", read().withWeb()).text())
                .contains("--model=haiku")
                .doesNotContain("Web");
    }

    @Test
    void aProgramThatKeepsTryingARefusedKeyIsEnded() throws IOException {
        install("claude", "while :; do echo '{\"subtype\":\"api_retry\",\"error_status\":401}'; sleep 0.1; done");

        try (Rig rig = new Rig(folder, "agent: {use: claude, timeoutSeconds: 30}")) {
            Transcript transcript = new Transcript(Preset.named("claude"), read());

            assertThat(rig.program(user).attempt(read(), transcript).reply().text())
                    .contains("/login");
            assertThat(transcript.completion().timedOut()).isFalse();
        }
    }

    @Test
    void aMissingProgramIsNamedWithItsInstallCommandAndNoneIsUsedUnasked() throws IOException {
        AgentSettings codex = AgentSettings.DEFAULTS.using(AgentSettings.Program.CODEX);

        assertThat(Agents.whyUnusable(codex, user).orElseThrow().nextStep()).endsWith("npm install -g @openai/codex");
        install("codex", "");
        assertThat(Agents.whyUnusable(codex, user)).isEmpty();
        try (Rig rig = new Rig(folder, "goal: None")) {
            assertThatThrownBy(() ->
                            Agents.of(rig.policy.agent(), rig.policy, rig.sandbox, rig.runner, false, notice -> {}))
                    .isInstanceOf(UserError.class)
                    .hasMessageContaining("agent.use");
        }
    }

    @Test
    void ofAStandAloneBuildOnlyAFolderOfItsOwnIsShown() {
        Path own = home.resolve(".codex/releases/1/bin/codex");
        Path among = home.resolve(".local/bin/codex");
        List.of(own, among).forEach(file -> Folders.write(file, ""));

        assertThat(user.installationOf(own)).containsOnly(own, home.resolve(".codex/releases/1"));
        assertThat(user.installationOf(among)).containsOnly(among);
    }

    /** As npm does under a prefix of the user's. */
    private void install(String name, String script) throws IOException {
        Path program = home.resolve("npm/lib/node_modules/" + name + "/cli");
        Folders.write(program, "#!/bin/sh\n" + script + "\n");
        Folders.write(home.resolve("npm/lib/node_modules/dependency"), "installed");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        Path bin = Folders.create(home.resolve("npm/bin"));
        Files.createSymbolicLink(bin.resolve(name), bin.relativize(program));
    }

    private String running(String script, String more) {
        Folders.write(folder.resolve("agent.sh"), script);
        return "agent: {command: [sh, '%s'], %s}".formatted(folder.resolve("agent.sh"), more);
    }

    private Request edit() {
        return Request.toEdit("propose", 1, tree, "");
    }

    private Request read() {
        return Request.toRead("research", 1, tree, "");
    }

    private Reply ask(String policy, Request request) {
        try (Rig rig = new Rig(folder, policy)) {
            return rig.program(user).attempt(request).reply();
        }
    }
}
