package dev.autoresearch.loop;

import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.journal.Segment;
import dev.autoresearch.policy.RuleId;
import dev.autoresearch.referee.Comparison;
import dev.autoresearch.referee.Stopwatch;
import dev.autoresearch.referee.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns the referee's results into the journal's run lines. */
public final class RunRecords {
    static final int LONGEST_HYPOTHESIS = 300;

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

    public static Event.Run of(
            History history, String hypothesis, Verdict verdict, Stopwatch stopwatch, Reporter reporter) {
        Segment segment = history.segment().orElseThrow();
        // Out of its file, a password looks like any other word, so redaction can't be relied on here.
        String description = verdict.broke(RuleId.SECRET)
                ? "(withheld)"
                : Text.oneLine(reporter.safe(hypothesis), LONGEST_HYPOTHESIS);
        String reason = reporter.safe(verdict.reason());
        Comparison comparison = verdict.comparison();
        return new Event.Run(
                history.runs().size() + 1,
                abbreviated(Objects.requireNonNullElse(verdict.commit(), segment.tip())),
                comparison == null
                        ? 0
                        : comparison.candidateOnScaleOf(segment.best().metric()),
                comparison == null ? Map.of() : comparison.candidateSecondaries(),
                verdict.outcome().status(),
                description,
                segment.index(),
                verdict.commit() != null
                        ? Map.of("hypothesis", description)
                        : Map.of(
                                "hypothesis", description, "rollback_reason", Text.oneLine(reason, LONGEST_HYPOTHESIS)),
                verdict.outcomeId(),
                reason,
                comparison == null ? List.of() : comparison.observations(),
                stopwatch.seconds(),
                comparison == null ? null : comparison.estimate(),
                verdict.commit(),
                verdict.fingerprint(),
                verdict.review(),
                null);
    }

    public static String abbreviated(String commit) {
        return commit.substring(0, 7);
    }
}
