package dev.autoresearch.overview;

import static dev.autoresearch.overview.WrittenSession.REDACTOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.JournalReader;
import dev.autoresearch.stats.Estimate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverviewTest {
    private WrittenSession session;

    @BeforeEach
    void begin(@TempDir Path checkout) {
        session = new WrittenSession(checkout, "Parse faster");
    }

    @Test
    void aGainIsConfirmedOnlyByAFreshComparisonOfTheLatestKeep() {
        session.baseline().keep("One", 800, "b".repeat(40));
        assertThat(session.overview().standing().total()).isNull();

        session.add(new Event.Total("b".repeat(40), List.of(), new Estimate(0.18, 0.15, 0.21)));
        assertThat(session.overview().standing().total().confirmed()).isTrue();

        session.keep("Two", 600, "c".repeat(40));
        assertThat(session.overview().standing().total()).isNull();
        assertThat(session.overview().standing().apparentGain()).isEqualTo(0.4);

        session.add(new Event.Total("c".repeat(40), List.of(), new Estimate(0.02, -0.01, 0.05)));
        assertThat(session.overview().standing().total().confirmed()).isFalse();
    }

    @Test
    void anIntervalIsPutOnTheMetricsScaleAndAnUnmeasuredRunHasNoMetric() {
        session.baseline().keep("One", 800).lose("Two", "diff-size", 0);

        List<Row> rows =
                ShownRun.rowsOf(Follower.read(session.source(), REDACTOR).attempts());

        assertThat(rows.get(1).low()).isCloseTo(780, within(1e-6));
        assertThat(rows.get(1).high()).isCloseTo(820, within(1e-6));
        assertThat(rows.get(2).metric()).isNull();
    }

    @Test
    void adviceFollowsTheRecord() {
        assertOutlook(session.baseline().lose(9, "no-gain"), "unknown", "0 of 9 runs kept");
        assertOutlook(session.lose(1, "no-gain"), "change", "None of 10 runs was kept");
        assertOutlook(
                session.baseline().keep("A", 900).keep("B", 800).lose(3, "no-gain"),
                "continue",
                "the latest 3 runs ago");
        assertOutlook(session.lose(4, "inconclusive"), "change", "4 ended as inconclusive. A quieter machine");
        assertOutlook(session.keep("C", 790).keep("D", 780).keep("E", 770), "stop", "gained less than 2.0%");
        assertOutlook(session.add(new Event.Stop("secret", "", "")), "change", "stopped on secret");
        assertOutlook(session.add(new Event.Stop("target", "", "")), "stop", "nothing left");
    }

    @Test
    void findingsRankTheWinsAndTheStallsAndAddUpTimeAndMoney() {
        session.baseline()
                .keep("Small", 950)
                .lose(5, "no-gain")
                .keep("Large", 475)
                .lose(7, "repeat");
        session.add(new Event.Call(1, "propose", 100, 0.25, 1)).add(new Event.Call(2, "propose", 70, null, 2));

        Overview overview = session.overview();

        assertThat(overview.findings().worked())
                .extracting(Findings.Win::hypothesis)
                .containsExactly("Large", "Small");
        assertThat(overview.findings().stalls())
                .extracting(
                        Findings.Stall::firstRun,
                        Findings.Stall::lastRun,
                        stall -> stall.commonest().outcome())
                .containsExactly(tuple(8, 14, "repeat"), tuple(2, 6, "no-gain"));
        assertThat(overview.findings().time()).contains(new Ledger.Time("measure", 15 * 9));
        assertThat(overview.findings().money()).containsExactly(new Ledger.Bill("propose", 2, 170, 0.25, 3));
        assertThat(overview.budgets())
                .contains(
                        new Overview.Budget("runs", 14, 50),
                        new Overview.Budget("dollars", 0.25, 20),
                        new Overview.Budget("tokens", 70, 1e6));
    }

    @Test
    void aForkRunIsOpenUntilItsRoundIsDecidedAndThenCountsOnce() {
        Event.Run run = session.baseline().run(1, "Branch", "gain", 900, "b".repeat(40), new Event.Branch(1, 2));
        session.add(new Event.Round(1, "a", 2, 1, List.of())).add(new Event.Fork(run));
        assertThat(Follower.read(session.source(), REDACTOR).open()).hasSize(1);
        assertThat(session.overview().standing().best()).isEqualTo(1000);

        session.add(new Event.Choice(1, 2, "it won", List.of(), null)).add(run);

        assertThat(Follower.read(session.source(), REDACTOR).open()).isEmpty();
        assertThat(session.overview().standing())
                .extracting(Scoreboard::runs, Scoreboard::best)
                .containsExactly(1, 900.0);
        assertThat(session.overview().rounds())
                .extracting(Overview.Round::winner)
                .containsExactly(2);
    }

    @Test
    void aPlaybookWithoutABaselineShowsItsAnswersInOutline() {
        session.add(new Event.Answer("tries", new JsonPrimitive(1)))
                .add(new Event.Answer(
                        "survey#1f@0",
                        JsonParser.parseString(
                                "{\"risks\":[{\"name\":\"a\",\"rank\":1}],\"sure\":true,\"fault\":\"\"}")));

        Overview overview = session.overview();

        assertThat(overview.metric()).isEmpty();
        assertThat(overview.activity().state()).isEqualTo("interrupted");
        assertThat(overview.answers())
                .containsExactly(
                        new Overview.Answer("survey#1f@0", "survey", "risks:\n  - name: a\n    rank: 1\nsure: true"));
    }

    @Test
    void theStepInProgressIsTheLastWholeOneUntilItsRunEnds() throws IOException {
        session.baseline()
                .add(new Event.Step(1, "propose"))
                .add(new Event.Step(1, "audit"))
                .add(new Event.Call(1, "propose", 5, null, 1));
        Path journal = session.folder().journal();
        String whole = Files.readString(journal);
        Files.writeString(journal, whole + "{\"type\":\"step\",\"att");

        assertThat(session.overview().activity().step()).isEqualTo(new Event.Step(1, "audit"));
        assertThat(JournalReader.skim(journal).spending())
                .isEqualTo(JournalReader.read(journal).spending());

        Files.writeString(journal, whole);
        assertThat(session.lose(1, "no-gain").overview().activity().step()).isNull();
    }

    @Test
    void notesThatComeAfterARunBelongToIt() {
        session.baseline().lose(2, "no-gain").add(new Event.Answer("notes/1", new JsonPrimitive("Inlined already")));

        assertThat(Follower.read(session.source(), REDACTOR).attempts())
                .extracting(attempt -> attempt.evidence().learned())
                .containsExactly(null, "Inlined already", null);
        assertThat(session.overview().answers()).isEmpty();
    }

    @Test
    void aFollowerWaitsForHalfALineAndStartsAgainWhenTheJournalIsReplaced() throws IOException {
        Path journal = session.baseline().keep("One", 900).folder().journal();
        String whole = Files.readString(journal);
        Files.writeString(journal, whole.substring(0, whole.length() - 20));
        Follower follower = new Follower(session.source(), REDACTOR);
        follower.refresh();
        Chronicle first = follower.chronicle();
        assertThat(first.attempts()).hasSize(1);
        assertThat(follower.refresh()).isFalse();

        Files.writeString(journal, whole.substring(whole.length() - 20) + "nonsense\n", StandardOpenOption.APPEND);
        follower.refresh();
        assertThat(follower.chronicle()).isSameAs(first);
        assertThat(first.attempts()).hasSize(2);
        assertThat(follower.problem()).contains("Line 5 ");

        Files.writeString(journal, whole);
        follower.refresh();
        assertThat(follower.chronicle()).isNotSameAs(first);
        assertThat(follower.chronicle().attempts()).hasSize(2);
        assertThat(follower.problem()).isNull();
    }

    private static void assertOutlook(WrittenSession session, String verdict, String reason) {
        Outlook outlook = session.overview().outlook();
        assertThat(outlook.verdict()).isEqualTo(verdict);
        assertThat(outlook.reason()).contains(reason);
    }
}
