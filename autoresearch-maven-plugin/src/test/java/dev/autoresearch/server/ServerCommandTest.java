package dev.autoresearch.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.build.MavenLaunch;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServerCommandTest {
    @Test
    void theHostGetsTheCallersSettingsButNoCredential() {
        assertThat(command("", "-s", "team.xml", "-Pfast", "-pl", "a:b", "-Dsize=3", "-Ddeploy.password=made-up"))
                .containsSubsequence(Main.class.getName(), "-s", "team.xml", "-Pfast", "-pl", "a:b", "-Dsize=3")
                .endsWith("dev.autoresearch:autoresearch-maven-plugin:1:mcp-session")
                .noneMatch(argument -> argument.contains("made-up"))
                .doesNotContain("-f");
    }

    @Test
    void installedFromAModuleTheHostStartsInThatModule() {
        assertThat(command("core", "-f", "../pom.xml", "-pl", "a:core"))
                .containsSequence("-f", Path.of("core", "pom.xml").toString())
                .doesNotContain("../pom.xml", "-pl", "a:core");
    }

    private static List<String> command(String project, String... arguments) {
        var maven = new MavenLaunch(Path.of("maven"), Path.of("jdk"), Path.of("m2"), false, List.of(arguments));
        return ServerCommand.of(Path.of(project), "1", new TestServer.Loaded(), maven);
    }
}
