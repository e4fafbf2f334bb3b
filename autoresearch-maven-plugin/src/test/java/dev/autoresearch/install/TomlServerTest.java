package dev.autoresearch.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tomlj.Toml;

class TomlServerTest {
    private static final TomlServer OURS =
            new TomlServer(Path.of("config.toml"), List.of("sh", ".autoresearch/agent/server", "a \"b\""));

    private final Receipt.Page receipt = new Receipt.Page(new JsonObject());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\n",
                "model = 'a'",
                "# mcp_servers = {}\n",
                "model = 'a' # mine\n\n\n",
                "\uFEFFmodel = 'é'\r\n[mcp_servers.db]\r\nargs = [\r\n  1,\r\n]\r\n",
                "mcp_servers.db.command = 'x'\n[[skills.config]]\npath = 'a'\n",
                "[mcp_servers]\ndb = {command = 'x'}\n# [mcp_servers.autoresearch]\n"
            })
    void addsOnceAndGivesBackEveryCharacter(String saved) {
        String installed = OURS.addTo(saved, receipt);

        assertThat(Toml.parse(installed.replace("\uFEFF", ""))
                        .getArrayOrEmpty("mcp_servers.autoresearch.args")
                        .toList())
                .containsExactly(".autoresearch/agent/server", "a \"b\"");
        assertThat(OURS.addTo(installed, receipt)).isEqualTo(installed);
        assertThat(OURS.removeFrom(installed, receipt)).isEqualTo(saved);
    }

    @Test
    void keepsWhatCodexAddedSinceUnlessItIsAboutOurServer() {
        String later = "\n# Trusted\n[projects.\"/a\"]\ntrust_level = \"trusted\"\n";
        String edited = OURS.addTo("model = 'a'\n", receipt)
                + "\n[mcp_servers.autoresearch.tools.status]\napproval_mode = 'approve'\n" + later;

        assertThat(OURS.removeFrom(edited, receipt)).isEqualTo("model = 'a'\n" + later);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            model =                                    | see line 1
            mcp_servers = {db = {command = "x"}}       | on one line
            [mcp_servers."autoresearch"]               | another server
            """)
    void refusesWhatItCannotMergeSafely(String saved, String why) {
        assertThatThrownBy(() -> OURS.addTo(saved, receipt))
                .isInstanceOf(Unmergeable.class)
                .hasMessageContaining(why);
    }
}
