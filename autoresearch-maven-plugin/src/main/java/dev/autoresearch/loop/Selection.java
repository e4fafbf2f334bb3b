package dev.autoresearch.loop;

import dev.autoresearch.journal.Event;
import dev.autoresearch.referee.Comparison;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Rejection;
import dev.autoresearch.session.Halt;
import dev.autoresearch.stats.SequentialTest.Decision;
import java.util.Comparator;
import java.util.Optional;

/** Ends a round. The best branch was picked for having measured well, so it has to prove itself on new pairs. */
record Selection(Experiment experiment, Event.Round round) {
    void make() {
        RoundRecords records = new RoundRecords(experiment.session, experiment.reporter);
        Optional<Branch> best = Branch.allOf(experiment, round).stream()
                .filter(Branch::hasMoved)
                .min(Comparator.comparing(branch -> branch.standing().metric(), Branch.bestFirst(experiment)));
        if (best.isEmpty()) {
            records.abandon("no branch kept anything");
        } else {
            try {
                records.close(compare(best.get()));
            } catch (Rejection failed) {
                experiment.requireAFairLoss();
                records.abandon("branch " + best.get().number() + " could not be compared afresh: " + failed.reason());
                if (failed.outcome() == Outcome.TAMPERED) {
                    throw Halt.tampered(failed.reason());
                }
            }
        }
        experiment.standOn(experiment.segment().tip());
    }

    private Event.Choice compare(Branch branch) {
        experiment.session.record(new Event.Step(experiment.nextRun() - 1, "measure"));
        experiment.referee.moveTo(branch.standing().tip());
        Comparison fresh = experiment.referee.gainSince(round.base());
        boolean won = fresh.decision() == Decision.GAIN;
        return new Event.Choice(
                round.round(),
                won ? branch.number() : null,
                "branch %s, the best, %s the incumbent in a fresh comparison"
                        .formatted(branch.number(), won ? "beat" : "did not beat"),
                fresh.observations(),
                fresh.estimate());
    }
}
