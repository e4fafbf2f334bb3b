package dev.autoresearch.loop;

import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.policy.RuleId;
import dev.autoresearch.referee.Comparison;
import dev.autoresearch.referee.Stopwatch;
import dev.autoresearch.referee.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns the referee's results into the journal's run lines. */
public final class RunRecords {
    static final int LONGEST_HYPOTHESIS = 300;
    private static final int LONGEST_NOTES = 600;

    private RunRecords() {}

    static Event.Run baseline(History history, String commit, Comparison identical, Stopwatch stopwatch) {
        return new Event.Run(
                0,
                abbreviated(commit),
                identical.incumbentValue() / 2 + identical.candidateValue() / 2,
                identical.candidateSecondaries(),
                "keep",
                "Baseline",
                history.nextSegment(),
                Map.of(),
                "baseline",
                "it builds and passes its tests",
                identical.observations(),
                stopwatch.seconds(),
                null,
                commit,
                null,
                null,
                null);
    }

    /** For the session's next run. */
    public static Event.Run of(
            History history, String hypothesis, Verdict verdict, Stopwatch stopwatch, Reporter reporter) {
        return of(
                history.nextRun(),
                Foothold.of(history),
                hypothesis,
                "",
                verdict,
                stopwatch.seconds(),
                history,
                reporter);
    }

    static Event.Run of(
            int run,
            Foothold standing,
            String hypothesis,
            String notes,
            Verdict verdict,
            Map<String, Double> seconds,
            History history,
            Reporter reporter) {
        // Out of its file, a password looks like any other word, so redaction can't be relied on here.
        String description = verdict.broke(RuleId.SECRET)
                ? "(withheld)"
                : Text.oneLine(reporter.safe(hypothesis), LONGEST_HYPOTHESIS);
        String reason = reporter.safe(verdict.reason());
        Comparison comparison = verdict.comparison();
        Map<String, String> asi = new LinkedHashMap<>(Map.of("hypothesis", description));
        if (verdict.commit() == null) {
            asi.put("rollback_reason", Text.oneLine(reason, LONGEST_HYPOTHESIS));
        }
        if (!notes.isBlank() && !verdict.broke(RuleId.SECRET)) {
            asi.put(Event.Run.NOTES, notes(notes, reporter));
        }
        return new Event.Run(
                run,
                abbreviated(Objects.requireNonNullElse(verdict.commit(), standing.tip())),
                comparison == null ? 0 : comparison.candidateOnScaleOf(standing.metric()),
                comparison == null ? Map.of() : comparison.candidateSecondaries(),
                verdict.outcome().status(),
                description,
                history.segment().orElseThrow().index(),
                asi,
                verdict.outcomeId(),
                reason,
                comparison == null ? List.of() : comparison.observations(),
                seconds,
                comparison == null ? null : comparison.estimate(),
                verdict.commit(),
                verdict.fingerprint(),
                verdict.review(),
                standing.fork());
    }

    static String notes(String text, Reporter reporter) {
        return Text.oneLine(reporter.safe(text), LONGEST_NOTES);
    }

    public static String abbreviated(String commit) {
        return commit.substring(0, 7);
    }
}
