package dev.autoresearch.playbook;

import static dev.autoresearch.playbook.ScriptedProject.WORK;
import static dev.autoresearch.playbook.ScriptedProject.answer;
import static dev.autoresearch.playbook.ScriptedProject.item;
import static dev.autoresearch.playbook.ScriptedProject.items;
import static dev.autoresearch.policy.stop.StopReason.AGENT_FAILED;
import static dev.autoresearch.policy.stop.StopReason.DONE;
import static dev.autoresearch.policy.stop.StopReason.PAUSED;
import static dev.autoresearch.policy.stop.StopReason.UNMET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.io.Folders;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.loop.Ending;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnGoalsTest {
    @TempDir
    Path home;

    @Test
    void planHandsOverOnlyAPolicyThatHasBeenTriedAndGrantsNothing() {
        String sound = "goal: Build faster\nbenchmark: {maven: [validate]}";
        ScriptedProject project = ScriptedProject.create(home)
                .on("plan", "sandbox is no key", answer(plan(sound)))
                .on("plan", "POMs: pom.xml", answer(plan(sound + "\nsandbox: off")))
                .commit();

        Ending ending = project.run(DONE, "", "goal=Make the build faster");

        assertThat(project.file("plan", "autoresearch.yaml")).isEqualTo(sound + "\n");
        assertThat(project.findings("plan", "result").get(0)).contains("1 test passed", "seconds");
        assertThat(ending.summary()).contains("Take target/autoresearch/plan/autoresearch.yaml");
    }

    @Test
    void anOptimisationGoesToTheLoopAndItsBranchCanBeFinalized() {
        ScriptedProject project = ScriptedProject.create(home).policy("""
                        benchmark: {command: [sh, tools/measure.sh], metric: cost, direction: lower}
                        stop: {maxRuns: 1}""").on("propose", "", CostProject.cost(900));
        project.project.measuring("echo METRIC cost=$(grep cost " + WORK + " | tr -cd 0-9)");

        project.project.write(".autoresearch-playbooks/split.yaml", calling("finalize"));

        project.commit().run(DONE, "", "goal=Make it faster");

        assertThat(project.project.commitsOn("autoresearch/make-it-faster")).containsExactly("Make the cost 900");
        assertThat(project.findings("optimize", "detail").get(0)).contains("confirmed");

        project.project.git("checkout", "--quiet", "autoresearch/make-it-faster");
        project.run(DONE, "split");
        assertThat(project.findings("split", "detail").get(0)).startsWith("Made 1 branch");
    }

    @Test
    void aChecklistPushesOnlyTheCheckedCommitAndOnlyOnApproval() {
        ScriptedProject scripted = ScriptedProject.create(home);
        CostProject project = scripted.project.write(".autoresearch-playbooks/ship.yaml", calling("audit", "push"));
        project.write(".autoresearch-playbooks/doubt.yaml", """
                description: Finds fault.
                steps: [{ask: faults, role: doubt, prompt: Look., items: {title: t, severity: [high]}}]
                result: faults
                failOn: high
                """);
        scripted.on("doubt", "", items(item("title", "A hole", "severity", "high")))
                .commit();
        String remote = home.resolve("remote.git").toString();
        project.git("init", "--quiet", "--bare", remote);
        project.git("remote", "add", "origin", remote);
        String unaudited = project.git("rev-parse", "HEAD");
        assertThat(scripted.run(UNMET, "ship", "approve=" + unaudited).summary())
                .contains("no commit was audited");

        project.git("checkout", "--quiet", "-b", "feature");
        project.sources().edit(WORK, "1000", "900");
        String head = project.commit().git("rev-parse", "HEAD");

        assertThat(scripted.run(DONE, "ship").summary()).contains("-Dautoresearch.approve=" + head.substring(0, 7));
        scripted.run(UNMET, "ship", "approve=true");
        assertThat(scripted.run(UNMET, "doubt,ship", "approve=" + head).summary())
                .contains("doubt fell short");
        assertThat(project.git("ls-remote", "origin")).isEmpty();

        scripted.run(DONE, "ship", "approve=" + head.substring(0, 7));
        assertThat(project.git("ls-remote", "origin")).isEqualTo(head + "\trefs/heads/feature");

        String refused = project.write("Dockerfile", "FROM scratch\n").commit().git("rev-parse", "HEAD");
        assertThat(scripted.run(UNMET, "ship", "approve=" + refused).summary()).contains("production-config");
        assertThat(project.git("ls-remote", "origin")).startsWith(head);
    }

    @Test
    void aUsersPlaybookIsReadFromHeadAndTakesAHandOff() {
        ScriptedProject project = ScriptedProject.create(home)
                .on("triage", "Sort for the team:*A leak", items(item("title", "Mend the leak", "owner", "core")));
        project.project.write(".autoresearch-playbooks/sort.md", "Sort for {{audience}}:\r\n{{handoff}}");
        project.project.write(".autoresearch-playbooks/triage.yml", """
                description: Sort findings.
                inputs: {audience: {about: Who reads it.}}
                steps:
                  - {ask: tasks, role: triage, prompt: sort.md, items: {title: the task, owner: [core, web]}}
                result: tasks
                """);
        project.commit();
        Folders.write(home.resolve("handoff.json"), "{\"findings\": [\"A leak\"]}");

        assertThatThrownBy(() -> project.run(DONE, "triage")).hasMessageContaining("needs -Dautoresearch.audience=");
        assertThatThrownBy(() -> project.run(DONE, "")).hasMessageContaining("triage     Sort findings.");
        project.run(DONE, "triage", "audience=the team", "handoff=" + home.resolve("handoff.json"));

        assertThat(project.findings("triage", "owner")).containsExactly("core");
    }

    @Test
    void aCommitOfPolicyAloneResumesAndOneOfCodeStartsAfresh() {
        ScriptedProject project = ScriptedProject.create(home)
                .on("probe", "cannot all hold", "exit 3")
                .on("probe", "", items())
                .commit();
        project.run(AGENT_FAILED, "probe", "goal=Sort", "rounds=1");
        assertThat(project.report("probe")).startsWith("# probe: unfinished");

        project.policy("stop: {maxCost: 30}").commit().run(AGENT_FAILED, "probe", "goal=Sort", "rounds=1");
        assertThat(project.prompts("probe")).hasSize(5 + 2);

        project.project.write("README.md", "New\n").commit();
        project.run(AGENT_FAILED, "probe", "goal=Sort", "rounds=1");
        assertThat(project.prompts("probe")).hasSize(2 * 5 + 3);
    }

    @Test
    void aStopOrAPauseSaysToRunTheSameCommandAgain() {
        ScriptedProject project = ScriptedProject.create(home).policy(ScriptedProject.UNCONFINED);
        StateFolder state = new StateFolder(project.project.root());
        Path request = state.sessionOf("any").stopRequest().getFileName();
        project.on(
                        "security",
                        "",
                        "for s in '%s'/sessions/*; do touch \"$s/%s\"; done; sleep 600"
                                .formatted(state.path(), request))
                .commit();

        assertThat(project.run(PAUSED, "security").summary()).endsWith("run the same command again.");

        state.pause();
        assertThatThrownBy(() -> project.run(PAUSED, "security")).hasMessageEndingWith("then the same command again.");
    }

    private static String calling(String... goals) {
        return "{description: Calls., result: checks, steps: [{call: " + String.join("}, {call: ", goals) + "}]}";
    }

    private static Object plan(String policy) {
        return item("title", "The build's time", "reasons", "r", "caveats", "c", "policy", policy);
    }
}
