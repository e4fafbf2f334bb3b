package dev.autoresearch.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Resources;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Needs Node.js 20 and npm. */
@Tag("agents")
class TypeScriptClientTest {
    private static final String SCOPE = "@modelcontextprotocol/";

    @ParameterizedTest
    @CsvSource({"sdk@1.32.3, sdk/client/index.js, sdk/client/stdio.js", "client@2.6.0, client, client/stdio"})
    void theOfficialClientDrivesAWholeSession(String release, String client, String stdio, @TempDir Path home) {
        Path script = home.resolve("client/drive.mjs");
        Folders.write(script, Resources.text(getClass(), "drive.mjs"));
        Folders.write(script.resolveSibling("package.json"), "{}");
        run(script.getParent(), List.of("npm", "install", "--ignore-scripts", "--no-audit", SCOPE + release));
        CostProject project =
                CostProject.create(home).policy("stop: {maxRuns: 4}").commit();

        List<String> command = new ArrayList<>(List.of("node", script.toString(), SCOPE + client, SCOPE + stdio));
        command.addAll(TestServer.command());
        run(project.root(), command);

        assertThat(project.outcomes()).containsExactly("gain", "no-gain", "build-failed", "gain");
        project.assertKept("Make the cost 900", "Make the cost 700").assertCheckoutUnchanged();
    }

    private static void run(Path folder, List<String> command) {
        try (ProcessRunner runner = new ProcessRunner()) {
            Completion completion = runner.run(Invocation.of(command, folder, Duration.ofMinutes(10)));
            assertThat(completion.succeeded()).as(completion.tail(60)).isTrue();
        }
    }
}
