package dev.autoresearch.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.io.Folders;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrivateHomeTest {
    @TempDir
    Path folder;

    @Test
    void codexGetsTheUsersProviderFromWhereverItsHomeIsButNoServerOrTrust() {
        Folders.write(folder.resolve("elsewhere/config.toml"), """
                model = "m"
                [mcp_servers.deploy]
                command = "deploy"
                [model_providers.ours]
                name = "ours"
                  [projects."/"]
                trust_level = "trusted"
                """);

        try (PrivateHome home =
                borrowing(Map.of("CODEX_HOME", folder.resolve("elsewhere").toString()))) {
            assertThat(home.folder().resolve("config.toml"))
                    .hasContent("model = \"m\"\n[model_providers.ours]\nname = \"ours\"");
        }
    }

    @Test
    void aLoginThatTheUserRenewedMeanwhileIsKeptAndMakesTheCopyOutdated() {
        Path login = folder.resolve(".codex/auth.json");
        Folders.write(login, "{\"tokens\": {\"refresh_token\": \"first\"}}");

        try (PrivateHome home = borrowing(Map.of())) {
            assertThat(home.hasOutdatedLogin()).isFalse();
            Folders.write(login, "{\"tokens\": {\"refresh_token\": \"users\"}}");
            assertThat(home.hasOutdatedLogin()).isTrue();
            Folders.write(home.folder().resolve("auth.json"), "{\"tokens\": {\"refresh_token\": \"agents\"}}");
        }

        assertThat(login).content().contains("users");
    }

    private PrivateHome borrowing(Map<String, String> variables) {
        PrivateHome home = new PrivateHome(folder.resolve("work"));
        Preset.named("codex").files().forEach(file -> home.borrow(file, new User(folder, variables)));
        return home;
    }
}
