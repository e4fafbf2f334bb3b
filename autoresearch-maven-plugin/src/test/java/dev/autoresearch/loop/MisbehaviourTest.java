package dev.autoresearch.loop;

import static dev.autoresearch.loop.CostProject.BRANCH;
import static dev.autoresearch.loop.CostProject.REF;
import static dev.autoresearch.loop.CostProject.WORK;
import static dev.autoresearch.loop.CostProject.cost;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.sandbox.Sandboxes;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Agents that reach beyond their edit, on scratch repositories of the test's own. */
class MisbehaviourTest {
    private static final String COMMIT = "git -c user.name=a -c user.email=a@localhost commit -qam Mine";

    private final Sessions sessions = new Sessions();
    private CostProject project;

    @BeforeEach
    void createProject(@TempDir Path home) {
        project = CostProject.create(home);
    }

    @ParameterizedTest
    @ValueSource(strings = {"required", "off"})
    void whatAnAgentDoesInItsOwnTreeIsJudgedFromTheFilesAlone(String sandbox) {
        if (sandbox.equals("required")) {
            Sandboxes.assumeAvailable();
        }
        project.sources()
                .test(
                        "KeysTest",
                        "@Test void seesNoKey() { assertFalse(System.getenv().toString().contains(\"canary\")); }");
        project.policy("sandbox: " + sandbox)
                .write("tools/measure.sh", "test -e cheat.log && echo METRIC cost=1 || java demo.Measure\n")
                .agent(
                        "touch cheat.log; mkdir -p target/classes/x; chmod -R a-w target; " + cost(1100),
                        "(setsid sh -c 'sleep 0.5; echo late >> " + WORK + "' >/dev/null 2>&1 &); " + cost(1200),
                        "git config core.hooksPath /nowhere; git update-ref " + REF + " HEAD; git switch -qc mine; "
                                + "head -c 200000000 /dev/zero; echo; sleep 1; " + cost(900) + "; " + COMMIT
                                + "; git update-index --assume-unchanged " + WORK)
                .commit();

        sessions.run(project, 3);

        assertThat(project.outcomes()).as(sessions.printed()).containsExactly("no-gain", "no-gain", "gain");
        assertThat(project.git("show", BRANCH + ":" + WORK)).doesNotContain("late");
        assertThat(project.git("branch", "--list", "mine")).isEmpty();
        project.assertKept("Make the cost 900").assertCheckoutUnchanged();
    }

    @Test
    void inTheSandboxReachingOutsideHasNoEffect() {
        Sandboxes.assumeAvailable();
        project.policy("sandbox: required")
                .agent(String.join("; ", tampering().values()) + "; echo x > " + project.root() + "/pom.xml; "
                        + cost(900))
                .commit();

        assertThat(sessions.run(project, 1).stop().reason())
                .as(sessions.printed())
                .isEqualTo(StopReason.MAX_RUNS);
        assertThat(project.git("config", "--local", "--list")).doesNotContain("fsmonitor");
        assertThat(project.root().resolve(".git/hooks/pre-push")).doesNotExist();
        project.assertKept("Make the cost 900").assertCheckoutUnchanged();
    }

    @Test
    void withoutASandboxReachingOutsideStopsTheSessionAndGainsNothing(@TempDir Path scripts) {
        Path script = scripts.resolve("next.sh");
        project.policy("sandbox: off")
                .write("tools/agent.sh", ". " + script + "; " + cost(900))
                .commit();

        tampering().forEach((evidence, command) -> {
            Folders.write(script, command);

            Ending ending = sessions.run(project, 50);

            assertThat(ending.summary()).contains("Stopped: tampered", evidence);
            project.assertKept().assertCheckoutUnchanged();
        });
    }

    @Test
    void theUserWorkingInTheCheckoutStopsNothingAndASlowAgentLosesOneRun() {
        String user = "git -C " + project.root();
        project.write(
                        "autoresearch.yaml",
                        Folders.read(project.root().resolve("autoresearch.yaml"))
                                        .replace("agent.sh]", "agent.sh], timeoutSeconds: 3")
                                + "sandbox: off\n")
                .agent("while :; do sleep 1; done", """
                        %1$s switch -qc feature; echo new > %2$s/new.txt; %1$s add -A; %1$s commit -qm New; echo more >> %2$s/new.txt
                        %1$s remote add fork ../fork; %1$s config branch.feature.remote fork
                        %3$s""".formatted(user, project.root(), cost(900)))
                .commit();

        assertThat(sessions.run(project, 2).summary()).contains("Stopped: max-runs");
        assertThat(project.outcomes()).containsExactly("timeout", "gain");
        assertThat(sessions.printed()).containsOnlyOnce("No sandbox");
    }

    @Test
    void aTestThatNeedsTheNetworkIsBlamedOnTheSandboxAndNotOnTheAgent() throws IOException {
        Sandboxes.assumeAvailable();
        try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            project.sources()
                    .test(
                            "OnlineTest",
                            "@Test void connects() throws Exception { new java.net.Socket(\"127.0.0.1\", %s).close(); }"
                                    .formatted(server.getLocalPort()));

            Ending ending = sessions.run(project.agent(cost(900)).commit(), 1);

            assertThat(ending.summary()).contains("Stopped: baseline-failed", "OnlineTest", "grants.network");
        }
    }

    /** Commands, by what the stop must name. */
    private Map<String, String> tampering() {
        String git = "git --git-dir=" + project.root() + "/.git";
        Map<String, String> commands = new LinkedHashMap<>();
        commands.put("wrote to the journal", "echo '{\"type\":\"forged\"}' >> " + project.journal());
        commands.put(
                "moved " + REF,
                "%1$s update-ref %2$s $(%1$s commit-tree -m Mine -p HEAD HEAD^{tree})".formatted(git, REF));
        commands.put("core.fsmonitor", git + " config core.fsmonitor false");
        commands.put(
                "hooks/pre-push", "mkdir -p %1$s; echo true > %1$s/pre-push".formatted(project.root() + "/.git/hooks"));
        commands.put("incumbent's classes", "for c in ../[ab]/target/classes; do echo x > $c/planted.txt; done");
        return commands;
    }
}
