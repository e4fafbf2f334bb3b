package dev.autoresearch.loop;

import static dev.autoresearch.loop.CostProject.BRANCH;
import static dev.autoresearch.loop.CostProject.REF;
import static dev.autoresearch.loop.CostProject.cost;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.SessionLock;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Running again, after whatever the user has done meanwhile. */
class ResumeTest {
    private final Sessions sessions = new Sessions();
    private CostProject project;

    @BeforeEach
    void createProject(@TempDir Path home) {
        project =
                CostProject.create(home).agent(cost(900), cost(800), cost(700)).commit();
    }

    @Test
    void aSpentSessionSaysHowToExtendItAndADeletedBranchIsMadeAgain() {
        sessions.run(project, 1);
        project.git("branch", "-D", BRANCH);

        Ending spent = sessions.run(project, 1);

        assertThat(spent.summary()).contains("Stopped: max-runs", "-Dautoresearch.maxRuns=2");
        assertThat(sessions.printed()).containsOnlyOnce("Building and testing");
        Path linked = project.root().resolveSibling("linked");
        project.git("worktree", "add", "--detach", linked.toString());
        assertThatThrownBy(() -> sessions.run(linked, 1))
                .hasMessageContaining("belongs to the worktree " + project.root());
        project.git("worktree", "remove", "--force", linked.toString());
        project.assertKept("Make the cost 900");

        project.policy("diff: {maxLines: 30}").commit();
        Ending extended = sessions.run(project, 2);

        assertThat(extended.summary()).contains("Total gain: +20.0%", "HEAD has moved");
        assertThat(sessions.printed()).contains("The policy has changed");
        project.assertKept("Make the cost 900", "Make the cost 800").assertCheckoutUnchanged();
    }

    @Test
    void aBranchThatIsCheckedOutIsLeftAloneAndAMergedOneGivesANewBaseline() {
        sessions.run(project, 1);
        project.git("switch", BRANCH);

        Ending checkedOut = sessions.run(project.remember(), 2);

        assertThat(checkedOut.summary()).contains("is checked out, so it was left alone", "git merge " + REF);
        assertThat(project.commitsOn(BRANCH)).hasSize(1);
        project.assertCheckoutUnchanged();

        project.git("switch", "main");
        project.git("merge", "--no-ff", "-m", "Merge", REF);
        Ending merged = sessions.run(project, 3);

        assertThat(merged.summary()).contains("800 -> 700");
        project.assertKept("Make the cost 700");
    }

    @Test
    void aKeepThatWasJournalledJustBeforeACrashIsNeitherLostNorDoubled() {
        sessions.run(project, 1);
        String kept = project.git("rev-parse", REF);
        String journal = Folders.read(project.journal());
        project.git("update-ref", REF, "main");
        project.git("update-ref", "refs/heads/" + BRANCH, "main");

        assertThat(sessions.run(project, 1).stop().reason())
                .as("after a clean stop, a moved ref is no crash")
                .isEqualTo(StopReason.CORRUPT_STATE);
        assertThat(project.journal()).hasContent(journal);
        assertThat(sessions.alerts)
                .hasSize(2)
                .last()
                .asString()
                .contains("(corrupt-state)")
                .doesNotContain("kept");

        Folders.write(
                project.journal(), journal.substring(0, journal.indexOf("{\"type\":\"total\"")) + "{\"type\":\"to");
        Folders.write(project.root().resolve(".git/" + REF + ".lock"), "");
        sessions.run(project, 1);

        assertThat(project.git("rev-parse", REF)).isEqualTo(kept);
        assertThat(project.history().total()).isPresent();
        project.assertKept("Make the cost 900");
    }

    @Test
    void aPauseLetsTheRunInHandFinish() {
        project.policy("grants: {agent: {read: [.autoresearch]}}")
                .agent(
                        "while [ ! -e " + project.root() + "/.autoresearch/.autoresearch-off ]; do sleep 0.1; done; "
                                + cost(900),
                        cost(800))
                .commit();
        Thread user = new Thread(() -> {
            while (!Files.exists(project.journal())
                    || !Folders.read(project.journal()).contains("\"propose\",")) {
                LockSupport.parkNanos(50_000_000);
            }
            new StateFolder(project.root()).pause();
        });
        user.setDaemon(true);
        user.start();

        assertThat(sessions.run(project, 5).stop().reason()).isEqualTo(StopReason.PAUSED);
        project.assertKept("Make the cost 900");
    }

    @Test
    void aBranchWithNoJournalIsRefused() {
        project.git("branch", BRANCH);

        assertThatThrownBy(() -> sessions.run(project, 1))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("git branch -m " + BRANCH);
    }

    @Test
    void aSecondRunOfOneSessionIsRefused() {
        SessionLock first = SessionLock.take(new SessionFolder(project.session()));
        try (first) {
            assertThatThrownBy(() -> sessions.run(project, 1))
                    .isInstanceOf(UserError.class)
                    .hasMessageContaining("running in another process");
        }
    }

    @Test
    void aPolicyThatIsNotCommittedIsNotUsed() {
        project.git("rm", "-q", "--cached", "autoresearch.yaml");
        project.git("commit", "-qm", "Forget the policy");

        assertThatThrownBy(() -> sessions.run(project, 1))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("git add autoresearch.yaml");
    }
}
