package dev.autoresearch.loop;

import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.Segment;
import dev.autoresearch.referee.Comparison;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Rejection;
import dev.autoresearch.referee.Scales;
import dev.autoresearch.session.Halt;
import java.time.Duration;

/** The total gain. Adding up the wins would overstate it, since each was picked for having measured well. */
record Closing(Experiment experiment) {
    void measureTotal() {
        Segment segment = experiment.segment();
        experiment.reporter.say("Comparing the final commit with the base afresh ...");
        try {
            Comparison total = experiment.referee.totalSince(segment.config().base(), expectedGain());
            experiment.session.record(new Event.Total(segment.tip(), total.observations(), total.estimate()));
        } catch (Rejection rejection) {
            if (rejection.outcome() == Outcome.TAMPERED) {
                throw Halt.tampered(rejection.reason());
            }
            experiment.reporter.notice("total", "The total gain could not be measured: " + rejection.reason());
        }
    }

    /** For another run as long as this keep, then the total, and the tests once more for their coverage. */
    Duration timeNeeded(Event.Run keep) {
        Scales scales = experiment.referee.scales();
        return RunLine.timeOf(keep)
                .plusSeconds(Math.round(keep.seconds().getOrDefault("test", 0.0)))
                .plus(scales.pairTime().multipliedBy(scales.pairsToEstimate(expectedGain())));
    }

    private double expectedGain() {
        double before = experiment.segment().baseline().metric();
        double after = experiment.segment().best().metric();
        return Math.max(
                experiment.referee.scales().test().aim(),
                before == after ? 0 : Math.abs(after - before) / Math.max(Math.abs(before), Math.abs(after)));
    }
}
