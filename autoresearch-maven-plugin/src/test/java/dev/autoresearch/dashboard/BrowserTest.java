package dev.autoresearch.dashboard;

import static dev.autoresearch.loop.CostProject.cost;
import static dev.autoresearch.overview.WrittenSession.REDACTOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonPrimitive;
import dev.autoresearch.git.Repository;
import dev.autoresearch.git.ScratchRepository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.loop.Ending;
import dev.autoresearch.loop.Sessions;
import dev.autoresearch.overview.WrittenSession;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.report.ReportGoal;
import dev.autoresearch.session.SessionLock;
import dev.autoresearch.stats.Estimate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class BrowserTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)></script><!--script--><b>bold</b>";

    @TempDir
    static Path profile;

    private static Browser browser;

    @TempDir
    Path home;

    private final ProcessRunner runner = new ProcessRunner();

    @BeforeAll
    static void startBrowser() {
        browser = new Browser(profile);
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void sitAtADesk() {
        browser.open("about:blank");
        browser.errors();
        browser.emulate(1280, 900, "light");
    }

    @AfterEach
    void endGit() {
        runner.close();
    }

    @Test
    void followsARealSessionAndSteersPausesResumesAndStopsIt() throws Exception {
        String waitForTheNote = "echo Thinking; grep -q 'Try 700' && { " + cost(700) + "; } || { " + cost(1100) + "; }";
        CostProject project = CostProject.create(home)
                .measuring("echo METRIC cost=$(sed -n 's/.*cost() { return \\([0-9]*\\).*/\\1/p' " + CostProject.WORK
                        + ")")
                .agent(cost(1200), waitForTheNote, "echo Still thinking; sleep 300")
                .commit();
        Sessions sessions = new Sessions();
        CompletableFuture<Ending> ending;
        try (Repository repository = Repository.open(runner, project.root());
                Dashboard dashboard = new Dashboard(repository, REDACTOR, Address.LOOPBACK, Optional.empty())) {
            browser.open(dashboard.url());
            browser.await("#nothing", "No session yet");

            ending = CompletableFuture.supplyAsync(() -> dashboard.attend(() -> sessions.run(project, 9), sessions));
            browser.await("#now-title", "Now: the baseline");
            browser.find("#pause").click();
            browser.await("#now", "Maven is waiting");
            assertThat(browser.text("#state")).isEqualTo("Paused");
            assertThat(browser.focused().getText()).isEqualTo("Resume");

            browser.find("#note").sendKeys("Try 700" + Keys.TAB + Keys.ENTER);
            browser.await("#note-state", "Saved");
            browser.find("#pause").click();
            browser.await("#runs", "Run 2 Make the cost 700 Kept 700 gain +30.0%");
            browser.await("#output", "Still thinking");
            assertThat(browser.text("#now [aria-current]")).isEqualTo("Propose");
            assertThat(browser.text("#tiles")).contains("Gain so far +30.0%");
            browser.screenshot("live");

            browser.find("#runs .kept").click();
            browser.await("#detail .added", "return 700");
            assertThat(browser.text("#detail .removed")).contains("return 1000");
            browser.find("#earlier").click();
            browser.await("#detail .added", "return 1200");
            browser.find("#close").click();

            browser.find("#stop").click();
            browser.find("#confirm-yes").click();
            assertThat(ending.get(2, TimeUnit.MINUTES).stop().reason()).isEqualTo(StopReason.PAUSED);
        }
        browser.await("#connection", "Maven has ended");
        assertThat(browser.text("#now-title")).isEqualTo("Stopped: paused");
        assertThat(browser.text("#controls, #steering")).isEmpty();
        assertThat(browser.errors()).isEmpty();
        project.assertKept("Make the cost 700");
    }

    @Test
    void fitsADesktopAndAPhoneAndWorksByKeyboard() throws IOException {
        ScratchRepository scratch = ScratchRepository.create(home);
        WrittenSession session = eventfulSession(scratch);
        SessionLock running = SessionLock.take(session.folder());
        try (running;
                Repository repository = Repository.open(runner, scratch.root());
                Dashboard dashboard = new Dashboard(repository, REDACTOR, Address.LOOPBACK, Optional.empty())) {
            browser.open(dashboard.url());
            browser.await("#runs", "Leads its branch");
            assertThat(browser.text("#legend li"))
                    .contains("Kept", "95% interval", "Fork branch", "Undecided", "Off the scale");
            assertThat(browser.text("#budgets")).contains("Cost $3.40 of $20.00");
            assertThat(browser.text("#hotspots")).contains("Parser.field Parser.java:41 38.0%");
            assertThat(browser.text("#stalled")).contains("Runs 6 to 11 kept nothing");
            for (int width : List.of(1280, 390, 320)) {
                browser.emulate(width, width == 1280 ? 1900 : 3900, width == 390 ? "dark" : "light");
                assertThat(browser.script("return document.documentElement.scrollWidth"))
                        .isEqualTo((long) width);
                browser.screenshot("width-" + width);
            }

            browser.emulate(1280, 900, "dark");
            browser.find("#phone-open").sendKeys(Keys.ENTER);
            browser.await("#phone", "Only this machine can reach");
            browser.focused().sendKeys(Keys.ENTER);
            browser.find("#chart").sendKeys(Keys.HOME, Keys.ARROW_RIGHT);
            assertThat(browser.text("#tip")).contains("Run 1: Kept", "820 ms · +18.0%");
            browser.screenshot("dark");
            browser.focused().sendKeys(Keys.ENTER);
            browser.await("#detail .added", "StringBuilder");
            browser.screenshot("run");
            browser.emulate(390, 844, "light");
            browser.screenshot("run-on-a-phone");
            browser.focused().sendKeys(Keys.ESCAPE);
            assertThat(browser.focused().getDomAttribute("id")).isEqualTo("chart");

            browser.find("#search").sendKeys("too large");
            assertThat(browser.text("#runs li").lines())
                    .singleElement()
                    .asString()
                    .contains("Rewrite the tokenizer");
            assertThat(browser.script("return [...document.querySelectorAll('button, input, select, textarea')]"
                            + ".filter(control => control.checkVisibility() && !(control.ariaLabel"
                            + " || control.innerText || control.labels.length)).length"))
                    .as("controls without a name")
                    .isEqualTo(0L);
            assertThat(browser.errors()).isEmpty();
        }
    }

    @Test
    void reconnectsByItselfAndFindsOtherSessions() throws IOException {
        ScratchRepository scratch = ScratchRepository.create(home)
                .write(
                        "results.tsv",
                        "commit\tval_bpb\tstatus\tdescription\nabc1234\t1.0\tkeep\tstart\nabc1235\t0.9\tkeep\twider\n");
        WrittenSession session =
                new WrittenSession(scratch.root(), "Parse faster").baseline().keep("First", 900);
        try (Repository repository = Repository.open(runner, scratch.root());
                Dashboard dashboard = new Dashboard(repository, REDACTOR, Address.LOOPBACK, Optional.empty());
                Relay relay = new Relay(dashboard.url())) {
            browser.open(relay.url());
            browser.await("#runs", "First");
            browser.find("#runs .kept").sendKeys("");

            relay.drop();
            browser.await("#connection", "Trying again");
            session.keep("Second", 800);
            browser.await("#runs", "Second");
            assertThat(browser.text("#runs .run-text").lines()).containsExactly("Second", "First", "Baseline");
            assertThat(browser.text("#connection")).isEmpty();
            assertThat(browser.focused().getText()).contains("First");

            browser.find("#sessions [value='results.tsv']").click();
            browser.await("#banners", "Unverified");
            assertThat(browser.text("#runs .run-text").lines()).containsExactly("wider", "start");
            assertThat(browser.text("#controls, #steering, #now")).isEmpty();
            browser.screenshot("unverified");
        }
    }

    @Test
    void aReportIsOneFileThatShowsAnAgentsMarkupAsText() throws IOException {
        ScratchRepository scratch = ScratchRepository.create(home);
        WrittenSession session =
                new WrittenSession(scratch.root(), "Goal " + MARKUP).baseline().lose(MARKUP, "no-gain", 1001);
        session.add(new Event.Notice("coverage", MARKUP)).add(new Event.Answer("plan", new JsonPrimitive(MARKUP)));
        session.add(new Event.Stop("max-runs", MARKUP, "Run again."));
        Folders.write(session.folder().patch(1), "diff --git a/A.java b/A.java\n@@ -1 +1 @@\n-old\n+" + MARKUP + "\n");
        try (Repository repository = Repository.open(runner, scratch.root())) {
            new ReportGoal(repository, REDACTOR).write(null, null, scratch.root());
        }
        Path alone = Files.move(scratch.root().resolve("target/autoresearch/report.html"), home.resolve("alone.html"));

        browser.open(alone.toUri().toString());
        browser.await("#runs", MARKUP);
        browser.screenshot("report");
        browser.find("#runs .discarded").click();
        browser.await("#detail .added", MARKUP);

        assertThat(browser.text("#goal, #banners, #stage").lines()).hasSize(3).allMatch(text -> text.contains(MARKUP));
        assertThat(browser.script("return document.querySelectorAll('img, b').length"))
                .isEqualTo(0L);
        assertThat(browser.text("#controls, #steering")).isEmpty();
        assertThat(browser.errors()).isEmpty();
        assertThatThrownBy(() -> browser.script("document.body.innerHTML = '<b>'"))
                .hasMessageContaining("TrustedHTML");
    }

    /** In its second fork round, with every kind of line. */
    private static WrittenSession eventfulSession(ScratchRepository scratch) {
        String parser =
                "class Parser {\n    String field(char[] chars) {\n        %s\n        return text.toString();\n    }\n}\n";
        scratch.write("src/main/java/csv/Parser.java", parser.formatted("String text = \"\";"))
                .commit("Start");
        String commit = scratch.write(
                        "src/main/java/csv/Parser.java",
                        parser.formatted("StringBuilder text = new StringBuilder(chars.length);"))
                .commit("Keep");
        WrittenSession session = new WrittenSession(scratch.root(), "Parse CSV faster")
                .baseline()
                .keep("Collect a field in a StringBuilder instead of joining strings", 820, commit)
                .lose(
                        "Rewrite the tokenizer as a table-driven state machine that reads eight bytes at a time",
                        "diff-size",
                        0)
                .lose("Skip the check for quotes", "tests-failed", 700)
                .lose("Read one character at a time", "no-gain", 5400)
                .keep("Compile the separator's pattern once", 690)
                .lose(6, "no-gain")
                .add(new Event.Round(1, commit, 2, 2, List.of("Avoid copying the buffer")));
        List<Event.Run> round = List.of(
                session.run(12, "Reuse the buffer", "gain", 655, "b".repeat(40), new Event.Branch(1, 1)),
                session.run(13, "Slice the buffer in place", "gain", 600, "c".repeat(40), new Event.Branch(1, 1)),
                session.run(14, "Intern short fields", "no-gain", 730, null, new Event.Branch(1, 2)),
                session.run(15, "Size the row's list", "fork-lost", 665, null, new Event.Branch(1, 2)));
        round.forEach(run -> session.add(new Event.Fork(run)));
        session.add(new Event.Choice(1, 1, "it beat the incumbent afresh", List.of(), new Estimate(0.13, 0.11, 0.15)));
        round.forEach(session::add);
        var spot = new Event.Hotspots.Spot(
                "csv.Parser.field", "src/main/java/csv/Parser.java", 41, 0.38, "text.append(chars[i]);");
        Folders.write(
                session.folder().output(),
                "[INFO] Compiling 12 source files\nPair 1: 601.2 against 588.0\nPair 2: 598.7 against 590.3\n");
        return session.lose(3, "inconclusive")
                .add(new Event.Call(1, "propose", 910_000, 2.9, 50))
                .add(new Event.Call(1, "repair", 120_000, 0.5, 20))
                .add(new Event.Hotspots(commit, List.of(spot), List.of(spot)))
                .add(new Event.Round(2, commit, 2, 2, List.of()))
                .add(new Event.Fork(session.run(
                        19,
                        "Look for the separator with indexOf",
                        "gain",
                        570,
                        "d".repeat(40),
                        new Event.Branch(2, 1))))
                .add(new Event.Step(20, "measure"));
    }
}
