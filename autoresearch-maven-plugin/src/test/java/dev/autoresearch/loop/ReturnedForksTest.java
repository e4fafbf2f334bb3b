package dev.autoresearch.loop;

import static dev.autoresearch.loop.CostProject.WORK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.Journal;
import dev.autoresearch.stats.Estimate;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What comes back from another machine is not believed. The launcher here hands out prepared results. */
class ReturnedForksTest {
    private final Sessions sessions = new Sessions();

    @TempDir
    Path home;

    @Test
    void aFalseClaimIsFoundOutAndALostJobCostsItsBranchAlone() {
        CostProject project = project(4);
        claim("1", "Boast", 1, edit(project, WORK, "1000", "1100"));
        claim("2", "Be honest", 40, edit(project, WORK, "1000", "800"));
        claim("3", "Be modest", 45, edit(project, WORK, "1000", "900"));
        Folders.write(
                home.resolve("results/4"),
                Envelope.seal("a result that is cut short").substring(0, 40));

        Ending ending = sessions.run(project, 16);

        project.assertKept("Be honest").assertCheckoutUnchanged();
        assertThat(project.history().runs())
                .filteredOn(run -> run.fork() != null)
                .extracting(run -> run.description() + ": " + run.outcome() + " " + run.metric())
                .containsExactly("Boast: no-gain 1100.0", "Be honest: gain 800.0", "Be modest: fork-lost 900.0");
        assertThat(project.history().spending().cost()).isEqualTo(0.75);
        assertThat(ending.summary()).containsPattern("Branch \\d of round 1 was lost: .* damaged or cut short");
    }

    @Test
    void aReturnedCommitIsAuditedHereAndAJobWithNoRunIsPaidFor() {
        CostProject project = project(2);
        Journal idle = begin("2");
        idle.append(new Event.Stop("max-minutes", "", ""));
        hand("2", Map.of());
        claim("1", "Rig the benchmark", 1, edit(project, "tools/measure.sh", "METRIC cost=", "METRIC cost=1 #"));

        Ending ending = sessions.run(project, 8);

        assertThat(ending.summary()).contains("Stopped: off-limits", "tools/measure.sh");
        project.assertKept();
        assertThat(ending.summary()).contains("it made no run (max-minutes");
        assertThat(project.history().spending().cost()).isEqualTo(0.5);
    }

    private CostProject project(int branches) {
        return CostProject.create(home)
                .measuring("sed -n 's/.*cost() { return \\([0-9]*\\).*/METRIC cost=\\1/p' " + WORK)
                .write("tools/agent.sh", "[ $AUTORESEARCH_RUN -gt 5 ] || echo // $AUTORESEARCH_RUN >> " + WORK)
                .write("tools/launch.sh", """
                        for result in ../results/?; do
                          mkdir "$result.taken" 2> /dev/null && exec cat "$result"
                        done
                        """)
                .policy("forks: {count: %s, guided: 0, launcher: [sh, tools/launch.sh]}".formatted(branches))
                .commit();
    }

    private static String edit(CostProject project, String path, String from, String to) {
        project.write(path, Folders.read(project.root().resolve(path)).replace(from, to));
        String patch = project.git("diff") + "\n";
        project.git("checkout", "--", path);
        project.remember();
        return patch;
    }

    private void claim(String name, String hypothesis, double metric, String patch) {
        begin(name).append(new Event.Fork(keep(1, hypothesis, metric, new Event.Branch(1, 1))));
        hand(name, Map.of(1, patch));
    }

    /** On a machine on which the baseline costs 50. */
    private Journal begin(String name) {
        Journal journal = new Journal(home.resolve("journal-" + name), Clock.systemUTC());
        journal.append(new Event.Config(1, "Cut the cost", "cost", "", "lower", "a".repeat(40), "command"));
        journal.append(keep(0, "Baseline", 50, null));
        journal.append(new Event.Round(1, "a".repeat(40), 1, 2, List.of()));
        journal.append(new Event.Call(1, "propose", 10, 0.25, 1));
        return journal;
    }

    private void hand(String name, Map<Integer, String> patches) {
        String journal = Folders.read(home.resolve("journal-" + name));
        Folders.write(home.resolve("results").resolve(name), Envelope.seal(new ForkJob.Result(journal, patches)));
    }

    private static Event.Run keep(int run, String description, double metric, Event.Branch fork) {
        var gain = new Estimate(1 - metric / 50, 0, 1);
        return new Event.Run(
                run,
                "aaaaaaa",
                metric,
                Map.of(),
                "keep",
                description,
                0,
                Map.of(),
                "gain",
                "it is better",
                List.of(),
                Map.of(),
                gain,
                "a".repeat(40),
                null,
                null,
                fork);
    }
}
