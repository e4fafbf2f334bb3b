package dev.autoresearch.playbook;

import static dev.autoresearch.playbook.ScriptedProject.answer;
import static dev.autoresearch.playbook.ScriptedProject.cited;
import static dev.autoresearch.playbook.ScriptedProject.favouring;
import static dev.autoresearch.playbook.ScriptedProject.item;
import static dev.autoresearch.playbook.ScriptedProject.items;
import static dev.autoresearch.policy.stop.StopReason.DONE;
import static dev.autoresearch.policy.stop.StopReason.UNMET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.loop.Ending;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PanelsTest {
    @TempDir
    Path home;

    @Test
    void reasonEndsWhenOneAnswerHasWonThreeBlindVotesRunning() {
        ScriptedProject project = ScriptedProject.create(home)
                .on("reason", "Attack this", answer(item("title", "It ignores writes", "faults", "See Work")))
                .on("reason", "from scratch", answer(position("Use a queue")))
                .on("reason", "Two answers", answer(position("Use both")))
                .on("reason", "", answer(position("Use a lock")))
                .on("judge", "", favouring("queue"))
                .commit();

        project.run(DONE, "reason", "goal=Lock or queue?");

        assertThat(project.findings("reason", "title")).containsExactly("Use a queue");
        assertThat(project.report("reason")).contains("decision: stable after 3 rounds");
        assertThat(project.prompts("judge"))
                .hasSize(9)
                .allSatisfy(prompt -> assertThat(prompt).doesNotContain("> score:", "> remarks:", "synthesis"));
        assertThat(project.prompts("judge").stream()
                        .filter(prompt -> prompt.contains("Use a lock"))
                        .map(prompt -> prompt.split("Entry 1:\n", 2)[1].lines().findFirst()))
                .as("each entry leads for one judge")
                .hasSize(3)
                .doesNotHaveDuplicates();
        project.project.assertNoBranch();
    }

    @Test
    void predictDropsWhatIsUncitedOrRefutedAndRanksTheRestBySeverity() {
        ScriptedProject project = ScriptedProject.create(home)
                .on("review", "An architect", items(prediction("Real but slight", "low")))
                .on("review", "An operator", items(prediction("Real and grave", "high")))
                .on("review", "A sceptic", items(prediction("Far-fetched", "critical")))
                .on(
                        "review",
                        "A security",
                        items(cited(
                                "title",
                                "Real, it says",
                                "trigger",
                                "t",
                                "remedy",
                                "r",
                                "severity",
                                "high",
                                "confidence",
                                "high",
                                "quote",
                                "Runtime.exec(input)")))
                .on("review", "", items())
                .on("judge", "", favouring("Real"))
                .commit();

        project.run(DONE, "predict", "rounds=5");

        assertThat(project.findings("predict", "title")).containsExactly("Real and grave", "Real but slight");
        assertThat(project.findings("predict", "agreement")).containsOnly("5 of 5");
        assertThat(project.report("predict")).contains("its quote is not at", "the judges scored it below 5");
        assertThat(project.prompts("review")).noneMatch(prompt -> prompt.contains("Real and grave"));
        assertThat(project.prompts("judge"))
                .as("the debate ends once the order stands")
                .hasSize(10)
                .noneMatch(prompt -> prompt.contains("> by:"))
                .filteredOn(prompt -> prompt.contains("> remarks: I checked it"))
                .hasSize(5);

        project.run(UNMET, "predict", "rounds=5", "failOn=high");
        assertThat(project.prompts("judge")).as("nothing is asked twice").hasSize(10);
    }

    @Test
    void probeEndsAfterThreeRoundsThatAddTooLittle() {
        ScriptedProject project = ScriptedProject.create(home)
                .on(
                        "probe",
                        "cannot all hold",
                        items(item("title", "Speed or order", "between", "both", "choice", "c")))
                .on("probe", "A tester", items(constraint("It keeps the order."), constraint("It answers in 1 s")))
                .on("probe", "An operator", items(constraint("it keeps the ORDER")))
                .on("probe", "", items())
                .commit();

        project.run(DONE, "probe", "goal=Sort the results");

        assertThat(project.findings("probe", "title")).containsExactly("It keeps the order.", "It answers in 1 s");
        assertThat(project.report("probe")).contains("saturated after 4 rounds", "### Speed or order");
    }

    @Test
    void improveSpecifiesTheBestIdeasAndSaysWhenItsResearchHadNotRunDry() {
        ScriptedProject project = ScriptedProject.create(home)
                .on("research", "First use", items(idea("A quick start", "low"), idea("A mascot", "high")))
                .on("research", "Staying", items(idea("A quick upgrade", "high")))
                .on("research", "", items())
                .on("judge", "", favouring("quick"))
                .on(
                        "specify",
                        "A quick upgrade",
                        answer(item(
                                "title",
                                "Upgrade",
                                "problem",
                                "p",
                                "requirements",
                                List.of("One", "Two"),
                                "excluded",
                                "e",
                                "design",
                                "d",
                                "risks",
                                "r")))
                .commit();

        project.run(DONE, "improve", "goal=Newcomers", "rounds=1", "features=1");

        assertThat(project.findings("improve", "requirements")).containsExactly("One\nTwo");
        assertThat(project.report("improve")).contains("NOT yet saturated", "priorities: 2 of 3 passed");
    }

    @Test
    void aPanelWithoutAQuorumDecidesNothing() {
        ScriptedProject project = ScriptedProject.create(home)
                .on("research", "Staying", items(idea("A mascot", "high")))
                .on("research", "", items())
                .on("judge", "", items(item("entry", 1, "reason", "Superb", "score", 11)))
                .commit();

        Ending ending = project.run(UNMET, "improve", "goal=Newcomers", "rounds=1");

        assertThat(ending.summary()).contains("Only 0 of 3 judges gave a usable ballot");
        assertThat(project.prompts("specify")).isEmpty();
    }

    private static Object position(String title) {
        return item("title", title, "argument", "Because", "costs", "Some");
    }

    private static Object prediction(String title, String severity) {
        return cited("title", title, "trigger", "t", "remedy", "r", "severity", severity, "confidence", "high");
    }

    private static Object constraint(String title) {
        return item("title", title, "question", "q", "grounds", "g", "status", "Assumed");
    }

    private static Object idea(String title, String confidence) {
        return item("title", title, "problem", "p", "proposal", "p", "source", "guess", "confidence", confidence);
    }
}
