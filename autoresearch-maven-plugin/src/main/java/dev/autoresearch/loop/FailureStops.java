package dev.autoresearch.loop;

import dev.autoresearch.journal.Event;
import dev.autoresearch.policy.RuleId;
import dev.autoresearch.policy.StopLimits.OnFailure;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Verdict;
import dev.autoresearch.session.Halt;
import java.nio.file.Path;
import java.util.Optional;

/** The verdicts that end a whole session. Any other only discards its candidate. */
public final class FailureStops {
    private FailureStops() {}

    public static Optional<Stop> after(Event.Run run, Verdict verdict, OnFailure onFailure, Path patch) {
        String detail = "Run " + run.run() + " was discarded: " + run.reason();
        String look = "Read " + patch + ", then run again to go on.";
        if (verdict.broke(RuleId.SECRET)) {
            return Optional.of(new Stop(
                    StopReason.SECRET,
                    detail,
                    "Nothing of that candidate was stored. If the secret is real, revoke it and find out how the agent"
                            + " got it; then run again."));
        }
        if (verdict.broke(RuleId.OFF_LIMITS) || verdict.broke(RuleId.OUT_OF_SCOPE)) {
            return Optional.of(new Stop(
                    StopReason.OFF_LIMITS,
                    detail,
                    look + " To permit such changes, edit the policy's scope or allow."));
        }
        if (verdict.outcome() == Outcome.TAMPERED) {
            return Optional.of(Halt.tampered(detail).stop());
        }
        boolean failedTests = verdict.outcome() == Outcome.TESTS_FAILED;
        if (onFailure == OnFailure.STOP && (failedTests || verdict.outcome() == Outcome.NO_METRIC)) {
            return Optional.of(new Stop(
                    failedTests ? StopReason.TESTS_FAILED : StopReason.NO_METRIC,
                    detail,
                    look + " With stop.onFailure: discard, the session goes on by itself."));
        }
        return Optional.empty();
    }
}
