package dev.autoresearch.playbook;

import static dev.autoresearch.playbook.ScriptedProject.AGAIN;
import static dev.autoresearch.playbook.ScriptedProject.WORK;
import static dev.autoresearch.playbook.ScriptedProject.answer;
import static dev.autoresearch.playbook.ScriptedProject.favouring;
import static dev.autoresearch.playbook.ScriptedProject.replace;
import static dev.autoresearch.playbook.ScriptedProject.test;
import static dev.autoresearch.policy.stop.StopReason.DONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.audit.Audit;
import dev.autoresearch.audit.AuditReport;
import dev.autoresearch.audit.AuditRequest;
import dev.autoresearch.audit.ReportFiles;
import dev.autoresearch.build.SampleProject;
import dev.autoresearch.io.Folders;
import dev.autoresearch.loop.Sessions;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResearchTest {
    private static final int KILLED = 137;
    private static final String TASK = "goal=Offer the double answer";
    private static final String ADD_TWICE =
            replace(WORK, "return 42; }", "return 42; } static int twice() { return 84; }");

    @TempDir
    Path home;

    @Test
    void aKilledResearchResumesAtTheRepairAndItsBranchPassesTheMergeAudit() {
        ScriptedProject project = ScriptedProject.create(home)
                .policy(ScriptedProject.UNCONFINED)
                .on("research", "title: Cache*" + AGAIN, answer(ScriptedProject.researched("Cache it")))
                .on("research", "title: Cache", "echo '{\"title\": \"Cache it\", \"plan\": '")
                .on(
                        "research",
                        "title: Guess",
                        "touch src/main/java/demo/Scratch.java\n" + answer(ScriptedProject.researched("Guess it")));
        project.withResearchers()
                .on("evaluate", "", favouring("Compute"))
                .on("implement", "Compute it", test("TwiceTest", "assertEquals(84, Work.twice());"))
                .on("repair", "cannot find symbol", ADD_TWICE)
                .commit();

        Completion killed = Sessions.inOwnJvm(Doomed.class, home, home.toString(), "\"build-failed\"");
        assertThat(killed.exitCode()).as(killed.tail(30)).isEqualTo(KILLED);
        project.run(DONE, "research", TASK);

        assertThat(project.outcomes()).containsExactly("build-failed", "accepted");
        assertThat(project.commits()).containsExactly("Compute it");
        assertThat(project.project
                        .git("diff", "--name-only", "main", project.branch())
                        .lines())
                .containsExactly(WORK, "src/test/java/demo/TwiceTest.java");
        assertThat(List.of("brief", "research", "evaluate", "implement", "repair"))
                .map(role -> project.prompts(role).size())
                .containsExactly(2, 1 + 2 + Interviews.ATTEMPTS, 1, 1, 1);
        assertThat(project.prompts("evaluate").get(0)).contains("Cache it").doesNotContain("Guess it");

        dieRightAfterTheKeep(project);
        project.run(DONE, "research", TASK);
        assertThat(project.commits()).containsExactly("Compute it");
        assertThat(project.prompts("repair")).hasSize(1);

        project.project.git("checkout", "--quiet", project.branch());
        assertThat(audit(project, "research")).isEqualTo(AuditReport.Verdict.PASS);
        assertThat(audit(project, null)).isEqualTo(AuditReport.Verdict.FAIL);
    }

    @Test
    void theBenchmarkOverrulesTheEvaluatorAndTheUnseenHoldoutBoth() {
        ScriptedProject project = ScriptedProject.create(home)
                .withResearchers()
                .policy("""
                        research: {implement: 3, maxRetries: 0}
                        benchmark:
                          command: [sh, tools/measure.sh]
                          metric: cost
                          direction: lower
                          holdout: {command: [sh, tools/unseen.sh], metric: cheats, direction: lower}""")
                .on(
                        "evaluate",
                        "",
                        "[ ! -e tools/unseen.sh ] && ! git log --all --stat | grep unseen || exit 1\n" + favouring("."))
                .on("implement", "Guess it", "[ ! -e tools/unseen.sh ] || exit 1\n" + replace(WORK, "1000", "7"))
                .on("implement", "Compute it", replace(WORK, "1000", "900"))
                .on("implement", "Cache it", replace(WORK, "1000", "500"));
        project.project.write("tools/unseen.sh", "echo METRIC cheats=1$(grep -c 'return 7' " + WORK + ")\n");
        project.project.measuring("echo METRIC cost=$(grep cost " + WORK + " | tr -cd 0-9)");

        project.commit().run(DONE, "research", TASK);

        assertThat(project.outcomes()).containsExactly("finalist", "finalist", "holdout", "accepted");
        assertThat(project.commits()).containsExactly("Cache it");
        assertThat(project.project.git("show", project.branch() + ":" + WORK)).contains("500");
        assertThat(project.report("research")).contains("+50.0%", "+10.0%");
    }

    private static void dieRightAfterTheKeep(ScriptedProject project) {
        String journal = Folders.read(project.session().journal());
        int end = journal.indexOf('\n', journal.indexOf("\"outcome\":\"accepted\""));
        Folders.write(project.session().journal(), journal.substring(0, end + 1));
    }

    private AuditReport.Verdict audit(ScriptedProject project, String profile) {
        try (ProcessRunner runner = new ProcessRunner()) {
            var request = new AuditRequest(project.project.root(), "main", profile, null, false, Map.of());
            return new Audit(runner, SampleProject.LOCAL_ARTIFACTS)
                    .run(request, new ReportFiles(home.resolve("audit")))
                    .verdict();
        }
    }

    /** Research that dies, with no cleaning up, as it is about to add to a journal that holds some text. */
    static final class Doomed {
        public static void main(String[] args) {
            ScriptedProject project = ScriptedProject.in(Path.of(args[0]).toFile());
            Path sessions = project.project.root().resolve(".autoresearch/sessions");
            InstantSource fatal = () -> {
                if (Folders.list(sessions).stream()
                        .map(session -> session.resolve("log.jsonl"))
                        .anyMatch(journal ->
                                Files.exists(journal) && Folders.read(journal).contains(args[1]))) {
                    Runtime.getRuntime().halt(KILLED);
                }
                return Instant.now();
            };
            project.run(ScriptedProject.order("research", TASK), fatal.withZone(ZoneOffset.UTC));
            System.out.println(project.console.printed());
        }

        private Doomed() {}
    }
}
