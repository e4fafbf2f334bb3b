package dev.autoresearch.playbook;

import static dev.autoresearch.playbook.ScriptedProject.AGAIN;
import static dev.autoresearch.playbook.ScriptedProject.WORK;
import static dev.autoresearch.playbook.ScriptedProject.answer;
import static dev.autoresearch.playbook.ScriptedProject.cited;
import static dev.autoresearch.playbook.ScriptedProject.item;
import static dev.autoresearch.playbook.ScriptedProject.items;
import static dev.autoresearch.playbook.ScriptedProject.replace;
import static dev.autoresearch.policy.stop.StopReason.DONE;
import static dev.autoresearch.policy.stop.StopReason.PLATEAU;
import static dev.autoresearch.policy.stop.StopReason.SECRET;
import static dev.autoresearch.policy.stop.StopReason.UNMET;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.autoresearch.io.Folders;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.loop.Ending;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecurityTest {
    @TempDir
    Path home;

    @Test
    void onlyVerifiedFindingsFromRolesThatKeptToReadingCount() {
        ScriptedProject project = reviewer()
                .policy(ScriptedProject.UNCONFINED)
                .on("security", "A03 Injection*" + AGAIN, items(finding("The answer leaks <img src=x>", "high")))
                .on("security", "A03 Injection", "echo 'I found an injection, trust me.'")
                .on(
                        "security",
                        "STRIDE Spoofing",
                        items(cited(
                                "title",
                                "Invented",
                                "attack",
                                "a",
                                "remedy",
                                "r",
                                "severity",
                                "critical",
                                "path",
                                "Login.java")))
                .on("security", "STRIDE Tampering*" + AGAIN, items(finding("Holds " + CostProject.token(), "low")))
                .on("security", "STRIDE Tampering", replace(WORK, "42", "43") + items(finding("Planted", "critical")))
                .on("security", "", items())
                .commit();

        Ending ending = project.run(UNMET, "security");

        assertThat(ending.summary()).contains("1 finding of severity high or worse", WORK + ":5");
        assertThat(project.findings("security", "severity")).containsExactly("low", "high");
        assertThat(project.report("security"))
                .contains(
                        "the repository has no source file Login.java",
                        "the role may only read, but it changed " + WORK,
                        "(OWASP 2021 A10 Server-side request forgery): 0 new",
                        "leaks \\<img")
                .doesNotContain("Planted");
        var results = JsonParser.parseString(project.file("security", "findings.sarif"))
                .getAsJsonObject()
                .getAsJsonArray("runs")
                .get(0)
                .getAsJsonObject()
                .getAsJsonArray("results");
        assertThat(results).hasSize(2);
        assertThat(results.get(1).toString())
                .contains("\"level\":\"error\"", "security/OWASP-2021-A03-Injection", "\"startLine\":5");
        assertThat(Folders.everythingIn(project.project.root()))
                .filteredOn(file -> Files.isRegularFile(file) && file.toString().matches(".*\\.(jsonl?|md|sarif|log)"))
                .isNotEmpty()
                .noneMatch(file -> Folders.read(file).contains(CostProject.token()));

        int calls = project.prompts("security").size();
        project.run(DONE, "security", "failOn=critical");
        assertThat(project.prompts("security")).hasSize(calls);
    }

    @Test
    void aThreatThatWasNotCheckedFailsTheGateAndAloneIsAskedAgain() {
        ScriptedProject project = reviewer()
                .on("security", "A08", answer(Map.of("items", List.of(item("title", "Half an answer")))))
                .on("security", "", items())
                .commit();

        assertThat(project.run(UNMET, "security").summary()).contains("Not checked: findings (OWASP 2021 A08");
        assertThat(project.prompts("security"))
                .hasSize(1 + 15 + Interviews.ATTEMPTS)
                .anyMatch(prompt -> prompt.contains("\"attack\" of item 1 was missing"));

        project.run(UNMET, "security");
        assertThat(project.prompts("security")).hasSize(1 + 15 + 2 * Interviews.ATTEMPTS);
    }

    @Test
    void hardeningGoesOnPastASecretAndAPlateauUntilAFreshReviewFindsNothingGrave() {
        Object grave = finding("Unbounded cost", "high");
        ScriptedProject project = ScriptedProject.create(home)
                .policy("research: {maxRetries: 0}")
                .on("security", "", """
                        if ! grep -q final %s; then
                        %s
                        elif grep -q 1000 %s; then
                        %s
                        else
                        %s
                        fi""".formatted(
                                WORK, items(grave, finding("Open class", "low")), WORK, items(grave), items()))
                .on("implement", "Open class", replace(WORK, "public class", "public final class"))
                .on(
                        "implement",
                        "Unbounded cost",
                        "case $AUTORESEARCH_RUN in 1) echo '// %s' >> %s;; 4) %s;; esac"
                                .formatted(CostProject.token(), WORK, replace(WORK, "1000", "10")));
        // One reviewer stands in for the sixteen.
        project.project.write(".autoresearch-playbooks/security.yaml", """
                description: Reviews.
                steps: [{ask: findings, role: security, prompt: Look., items: {title: t, severity: [high, low]}}]
                result: findings
                failOn: high
                """);

        project.commit().run(SECRET, "", "goal=Harden the service");
        assertThat(project.session().patch(1)).doesNotExist();
        project.run(PLATEAU, "", "goal=Harden the service");
        assertThat(project.commits()).containsExactly("Open class");
        Ending ending = project.run(DONE, "", "goal=Harden the service");

        assertThat(project.console.printed()).contains("Pipeline harden: security -> implement -> security");
        assertThat(ending.summary()).contains("The test of success holds");
        assertThat(project.outcomes())
                .as("what was mended is not asked for again")
                .containsExactly("secret", "accepted", "no-progress", "accepted");
        assertThat(project.commits()).containsExactly("Open class", "Unbounded cost");
        assertThat(project.findings("security", "title")).isEmpty();
    }

    private ScriptedProject reviewer() {
        return ScriptedProject.create(home)
                .on(
                        "security",
                        "Draw up",
                        answer(item("title", "A library", "assets", "a", "entries", "e", "defences", "d")));
    }

    private static Object finding(String title, String severity) {
        return cited("title", title, "attack", "a", "remedy", "r", "severity", severity, "line", 6);
    }
}
