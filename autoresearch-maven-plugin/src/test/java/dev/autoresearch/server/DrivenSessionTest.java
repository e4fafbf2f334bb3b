package dev.autoresearch.server;

import static dev.autoresearch.loop.CostProject.WORK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.io.Folders;
import dev.autoresearch.loop.CostProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real sessions through the real server. Each sitting costs a baseline, so each shows several things. */
class DrivenSessionTest {
    /** Reads the cost from the source, and hangs at a cost of 7. */
    static final String MEASURE = """
            cost=$(sed -n 's/.*cost() { return \\([0-9]*\\).*/\\1/p' %s)
            [ "$cost" = 7 ] && sleep 600
            echo METRIC cost=$cost""".formatted(WORK);

    @TempDir
    Path home;

    private CostProject project;

    @Test
    void theRefereeDecidesWhateverTheAgentClaimsAndTheSessionOutlivesItsClient() throws Exception {
        project = CostProject.create(home)
                .measuring(MEASURE)
                .policy("stop: {maxRuns: 9}")
                .commit();
        try (StdioClient agent = connect()) {
            opensOnlyWhenAsked(agent);
            keepsAGainWhoseCallWasCancelled(agent);
            discardsALossThatIsLoggedAsAKeep(agent);
            letsABrokenBuildBeMendedOrGivenUp(agent);
            diesWithAllItsChildrenInMidRun(agent);
        }
        try (StdioClient agent = connect()) {
            assertThat(agent.call("init_experiment"))
                    .contains("now 900", "Run 2: Costs more | learned: no use", "(run 5 of 9)");
            stopsForGoodAtASecret(agent);
        }
        assertThat(project.outcomes())
                .containsExactly("gain", "no-gain", "repeat", "build-failed", "no-change", "secret");
        assertThat(Folders.read(project.journal())).doesNotContain(CostProject.token());
        project.assertKept("Make the cost 900").assertCheckoutUnchanged();
    }

    private void opensOnlyWhenAsked(StdioClient agent) {
        assertThat(agent.call("run_experiment")).startsWith("ERROR No session").contains("call init_experiment");
        assertThat(agent.call(
                        "init_experiment", Map.of("name", "Another goal", "direction", "higher", "wait_seconds", 0)))
                .startsWith("Ignored: direction, name.")
                .endsWith("Wait: call init_experiment again to collect its result. Edit nothing until then.");
        assertThat(agent.call("init_experiment"))
                .doesNotContain("started nothing")
                .contains("Cut the cost", "lower is better", "Worktree: " + worktree(), "# Rules")
                .endsWith("(run 1 of 9).");
    }

    private void keepsAGainWhoseCallWasCancelled(StdioClient agent) {
        setCost("900");
        int impatient = agent.begin("run_experiment", Map.of("hypothesis", "Make the cost 900", "command", "true"));
        agent.awaitProgress("Run 1: build");
        agent.cancel(impatient);
        assertThat(agent.call("log_experiment", Map.of("status", "discard")))
                .contains("This call started nothing", "[1/9] Kept \"Make the cost 900\"", "now 900")
                .doesNotContain("# Rules", "# What was tried")
                .endsWith("(run 2 of 9).");
    }

    private void discardsALossThatIsLoggedAsAKeep(StdioClient agent) {
        setCost("950");
        Folders.write(project.session().resolve("steering.md"), "Try the loops.");
        assertThat(agent.call("run_experiment")).contains("Discarded (no-gain)", "Try the loops.");
        assertThat(Folders.read(worktree().resolve(WORK))).contains("return 900");
        Map<String, ?> claims =
                Map.of("status", "keep", "metric", 1, "description", "Costs more", "asi", Map.of("learned", "no use"));
        assertThat(agent.call("log_experiment", claims))
                .startsWith("Ignored: metric, status.")
                .contains("Discarded");
    }

    private void letsABrokenBuildBeMendedOrGivenUp(StdioClient agent) {
        setCost("missing");
        assertThat(agent.call("run_experiment")).contains("Run 3 failed (build-failed)", "3 repairs left", "missing");
        setCost("950");
        assertThat(agent.call("run_experiment")).contains("[3/9] Discarded (repeat)");
        setCost("missing");
        assertThat(agent.call("run_experiment")).contains("Run 4 failed");
        assertThat(agent.call("status")).endsWith("or call log_experiment to give it up.");
        assertThat(agent.call("log_experiment")).contains("[4/9] Discarded (build-failed)");
    }

    private void diesWithAllItsChildrenInMidRun(StdioClient agent) throws InterruptedException {
        setCost("7");
        agent.begin("run_experiment", Map.of());
        agent.awaitProgress("Run 5: measure");
        while (agent.process().descendants().noneMatch(DrivenSessionTest::isTheHungBenchmark)) {
            assertThat(agent.process().isAlive()).isTrue();
            Thread.sleep(50);
        }
        List<ProcessHandle> children = agent.process().descendants().toList();
        agent.process().destroyForcibly();
        assertThat(children).allSatisfy(child -> assertThat(child.onExit()).succeedsWithin(60, TimeUnit.SECONDS));
    }

    private void stopsForGoodAtASecret(StdioClient agent) {
        assertThat(agent.call("run_experiment")).contains("Discarded (no-change)", "Only edits under " + worktree());
        assertThat(agent.call("audit")).startsWith("The worktree obeys the policy");
        assertThat(agent.call("profile")).contains("no time in the project's main code");
        setCost("\"" + CostProject.token() + "\".length()");
        assertThat(agent.call("audit")).contains("secret: " + WORK).doesNotContain(CostProject.token());
        assertThat(agent.call("run_experiment", Map.of("hypothesis", "Use " + CostProject.token())))
                .contains(
                        "[6/9] Discarded (secret)",
                        "Total gain: +10.0%",
                        "Stopped: secret",
                        "Stop: the session is over")
                .doesNotContain(CostProject.token());
        assertThat(agent.call("init_experiment")).contains("Stop: the session is over");
    }

    private static boolean isTheHungBenchmark(ProcessHandle process) {
        return process.info().commandLine().orElse("").endsWith("sleep 600");
    }

    private StdioClient connect() throws IOException {
        return new StdioClient(TestServer.command(), project.root());
    }

    private Path worktree() {
        return Folders.real(project.root()).resolve(".autoresearch/sessions/cut-the-cost/work/trees/agent");
    }

    private void setCost(String expression) {
        Path file = worktree().resolve(WORK);
        Folders.write(file, Folders.read(file).replaceFirst("(cost\\(\\) \\{ return )\\w+", "$1" + expression));
    }
}
