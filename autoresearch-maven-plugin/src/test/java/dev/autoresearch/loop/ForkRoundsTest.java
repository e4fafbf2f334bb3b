package dev.autoresearch.loop;

import static dev.autoresearch.loop.CostProject.BRANCH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.stop.StopReason;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** These show the mechanism with a scripted agent. They say nothing of what a real model gains from it. */
class ForkRoundsTest {
    private static final int BUDGET = 8;

    private final Sessions sessions = new Sessions();

    @TempDir
    Path home;

    @Test
    void thePlainLoopStaysInTheFirstBasin() {
        CostProject project = Landscape.create(home, "forks: {count: 0}");

        sessions.run(project, BUDGET);

        assertThat(project.history().runs()).hasSize(BUDGET);
        project.assertKept("Tune");
    }

    @Test
    void aRoundReachesTheBetterBasinOnTheSameBudgetEvenIfItIsKilled() {
        CostProject project = Landscape.create(home, "forks: {count: 2}");

        sessions.dieWhen(project, BUDGET, history -> history.spending().runs() == 7);
        project.assertKept("Tune");
        assertThat(sessions.alerts).singleElement().asString().contains("stopped (error)");
        sessions.dieWhen(project, BUDGET, history -> history.runs().size() == 6);
        Ending ending = sessions.run(project, BUDGET);

        assertThat(ending.summary()).contains("Stopped: max-runs", "8 runs", "Total gain: +40.0%");
        project.assertKept("Tune", "Rebuild it all", "Polish").assertCheckoutUnchanged();
        assertThat(project.history().runs())
                .extracting(run -> (run.fork() == null ? "" : run.fork().branch() + " ") + run.outcome())
                .containsExactly(
                        "gain", "no-gain", "no-gain", "no-gain", "1 fork-lost", "2 gain", "1 no-gain", "2 gain");
        assertThat(project.history().rounds().choice().orElseThrow().gain().gain())
                .isBetween(0.33, 0.34);
        assertThat(project.git("log", "-1", "--format=%B", BRANCH)).contains("Autoresearch-Run: 8");
        assertThat(project.session().resolve("patches/0005.patch")).content().contains("return 850");
        assertThat(project.session().resolve("patches/0006.patch")).doesNotExist();
    }

    @Test
    void whenOneBranchsAgentFailsTheOthersProposalIsStillJudged() {
        CostProject project = Landscape.create(home, "forks: {count: 2}");
        String agent = Folders.read(project.root().resolve("tools/agent.sh"));
        project.write("tools/agent.sh", agent.replace("set_cost 850", "exit 3")).commit();

        assertThat(sessions.run(project, BUDGET).stop().reason()).isEqualTo(StopReason.AGENT_FAILED);

        assertThat(project.history().runs()).hasSize(5);
        project.assertKept("Tune", "Rebuild it all");
    }

    @Test
    void aRoundEndsEarlyRatherThanLoseItsKeepsToTheDeadline() {
        CostProject project = Landscape.create(home, "forks: {count: 2}");
        sessions.dieWhen(project, BUDGET, history -> history.spending().runs() == 6);
        // Of 120 minutes, another proposal and the choice would take more than are left.
        Path journal = project.session().resolve("log.jsonl");
        Folders.write(journal, Folders.read(journal).replaceAll("\"propose\":[0-9.]+", "\"propose\":4000"));

        sessions.run(project, BUDGET);

        assertThat(project.history().runs())
                .filteredOn(run -> run.fork() != null)
                .hasSize(2);
        project.assertKept("Tune", "Rebuild it all");
    }
}
