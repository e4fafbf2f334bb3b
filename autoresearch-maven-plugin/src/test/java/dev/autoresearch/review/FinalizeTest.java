package dev.autoresearch.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.build.SampleProject;
import dev.autoresearch.git.Repository;
import dev.autoresearch.git.SessionRefs;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.loop.Sessions;
import dev.autoresearch.measure.Metric;
import dev.autoresearch.measure.Pair;
import dev.autoresearch.measure.Sample;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.referee.Assessor.Assessment;
import dev.autoresearch.referee.Assessor.Measurement;
import dev.autoresearch.referee.Comparison;
import dev.autoresearch.sandbox.OfflineMaven;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.SessionLock;
import dev.autoresearch.stats.Estimate;
import dev.autoresearch.stats.SequentialTest.Decision;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All that needs no build. The invoker project finalize-makes-independent-branches has the rest. */
class FinalizeTest {
    private static final String FIRST = "autoresearch-review/cut-the-cost/01-one";

    @TempDir
    Path home;

    private CostProject project;
    private KeptSession session;
    private Repository repository;

    @BeforeEach
    void beginASession() {
        project = CostProject.create(home)
                .write("src/main/old.txt", "old\n")
                .write("src/main/gone.txt", "gone\n")
                .commit();
        session = new KeptSession(project.root());
        repository = Repository.open(new ProcessRunner(), project.root());
    }

    @AfterEach
    void close() {
        repository.close();
    }

    @Test
    void deletionsAndRenamesAreReplayedAndAddUpOnlyWhenNoneIsMissing() {
        session.keep("Delete", files -> files.delete("src/main/gone.txt"))
                .keep("Rename", files -> files.git("mv", "src/main/old.txt", "src/main/n\"ew name.txt"))
                .keep("Edit", files -> files.write("src/main/n\"ew name.txt", "new\n"));
        KeptWork work = work();
        Replay replay = new Replay(repository, home.resolve("scratch"), work.base());

        List<Group> groups = Grouping.of(work.keeps(), group -> true);
        List<String> tips = groups.stream()
                .map(replay::commitsOf)
                .map(commits -> commits.get(commits.size() - 1))
                .toList();

        assertThat(tips).map(project::commitsOn).containsExactly(List.of("Delete"), List.of("Rename", "Edit"));
        assertThat(project.git("ls-tree", "-r", tips.get(1)))
                .contains("gone.txt")
                .doesNotContain("old.txt");
        assertThat(tips.get(0))
                .as("the same author, date and message")
                .isEqualTo(work.keeps().get(0).commit());
        assertThat(replay.addUpTo(tips, work.tip())).isTrue();
        assertThat(replay.addUpTo(tips.subList(1, 2), work.tip())).isFalse();
    }

    @Test
    void keepsOfEarlierSegmentsCountUntilTheyAreMerged() {
        keep("One").baseline(CostProject.REF);
        keep("Two");
        assertThat(work().keeps()).map(Keep::subject).containsExactly("One", "Two");

        project.git("switch", "--quiet", CostProject.BRANCH);
        assertThat(work().keeps()).as("looking is not merging").hasSize(2);

        project.git("switch", "--quiet", "main");
        project.git("merge", "--quiet", CostProject.REF + "^");
        assertThat(work().keeps()).map(Keep::subject).containsExactly("Two");
        assertThat(work().base()).isEqualTo(project.git("rev-parse", "main"));

        project.git("merge", "--quiet", CostProject.REF);
        assertThatThrownBy(this::work).hasMessageContaining("nothing left to review");
    }

    @Test
    void itSaysWhyThereIsNothingToFinalize() {
        assertThatThrownBy(() -> finalizeGoal(null)).hasMessageContaining("has kept nothing");
        assertThatThrownBy(() -> finalizeGoal("Other")).hasMessageContaining("'-Dautoresearch.goal=Cut the cost'");
        keep("One");
        SessionLock running = SessionLock.take(new SessionFolder(project.session()));
        try (running) {
            assertThatThrownBy(() -> finalizeGoal(null)).hasMessageContaining("is running");
        }
        project.git("update-ref", CostProject.REF, "main");
        assertThatThrownBy(() -> finalizeGoal(null)).hasMessageContaining("The journal ends at");
    }

    @Test
    void aSecondCallReplacesItsOwnBranchesAndNoOthers() {
        keep("One");
        ReviewBranches refs = new ReviewBranches(repository.git(), "cut-the-cost", home.resolve("record"));
        project.git("branch", "autoresearch-review/cut-the-cost-too/01-other");
        refs.replaceWith(List.of(branch(FIRST, "main"), branch(refs.nameFor(2, "!?"), "main")));
        refs.replaceWith(List.of(branch(FIRST, CostProject.REF)));
        assertThat(reviewBranches()).containsExactly("autoresearch-review/cut-the-cost-too/01-other", FIRST);
        assertThat(project.commitsOn(FIRST)).containsExactly("One");

        project.git("switch", "--quiet", FIRST);
        assertThatThrownBy(refs::requireReplaceable).hasMessageContaining("is checked out");
        project.git("commit", "--allow-empty", "-m", "Answer a reviewer");
        project.git("switch", "--quiet", "main");
        assertThatThrownBy(() -> refs.replaceWith(List.of()))
                .hasMessageContaining("git branch -m " + FIRST + " my-review/");
        assertThat(project.commitsOn(FIRST)).containsExactly("One", "Answer a reviewer");
    }

    @Test
    void whenOneBranchCannotBeMadeNoneIs() {
        ReviewBranches refs = new ReviewBranches(repository.git(), "cut-the-cost", home.resolve("record"));
        assertThatThrownBy(() -> refs.replaceWith(List.of(branch(FIRST, "main"), branch(FIRST + "/below", "main"))))
                .isInstanceOf(UserError.class);
        assertThat(reviewBranches()).isEmpty();
    }

    @Test
    void anAgentsWordsStayTextInThePullRequest() {
        Keep keep = new Keep(0, "c", "` @all <img src=x> Fixes #1 `", Set.of(), 0.1, "[x](y)");
        String text = new PullRequest(
                        new Group(List.of(keep)), new Assessment(List.of(), null), 0.01, List.of("a\n# <b>"))
                .markdown("<goal>", "0123456789", "mvn verify", 1);
        assertThat(text).contains("@all", "[x](y)");
        assertThat(text.replaceAll("`[^`\n]*`", "")).doesNotContain("@", "<", "#1", "[", "`");
    }

    @Test
    void aGainThatNoiseHidesIsNotCalledAbsent() {
        assertThat(resultOf(new Estimate(0.05, 0.02, 0.08))).startsWith("cost");
        assertThat(resultOf(new Estimate(0.05, -0.01, 0.11))).startsWith("NOT SHOWN");
        assertThat(resultOf(new Estimate(0.004, 0.002, 0.006))).startsWith("DOES NOT PAY");
    }

    @Test
    void testsThatTheBaseFailsTooAreOwnedUpTo() {
        var red = new Assessment(List.of("WorkIT#connects failed"), null);
        assertThat(new PullRequest(new Group(List.of()), red, 0.01, List.of()).caveat())
                .contains("1 failing test");
    }

    private static String resultOf(Estimate estimate) {
        Sample sample = new Sample(1, Map.of(), Map.of());
        var measurement = new Measurement(
                new Metric("cost", "", Direction.LOWER),
                new Comparison(List.of(new Pair(sample, sample)), Decision.UNDECIDED, estimate));
        return new PullRequest(new Group(List.of()), new Assessment(List.of(), measurement), 0.01, List.of())
                .result(name -> name);
    }

    private KeptSession keep(String subject) {
        return session.keep(subject, files -> files.write("src/main/" + subject, subject));
    }

    private KeptWork work() {
        return KeptWork.of(session.journal.history(), new SessionRefs(repository.git(), "cut-the-cost"));
    }

    private Review.Branch branch(String name, String revision) {
        return new Review.Branch(name, project.git("rev-parse", revision), 1, true, "", home);
    }

    private List<String> reviewBranches() {
        return project.git("for-each-ref", "--format=%(refname:short)", "refs/heads/autoresearch-review")
                .lines()
                .toList();
    }

    private void finalizeGoal(String goal) {
        var request = new RunRequest(
                project.root(),
                new RunRequest.Overrides(null, goal, null, null, null, null),
                OfflineMaven.of(SampleProject.maven()),
                SampleProject.LOCAL_ARTIFACTS);
        new FinalizeGoal(request, "verify", new Sessions()).run();
    }
}
