package dev.autoresearch.loop;

import dev.autoresearch.io.Text;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.propose.Assignment;
import dev.autoresearch.propose.Assignment.Role;
import dev.autoresearch.propose.Proposal;
import dev.autoresearch.propose.Proposer;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Step;
import dev.autoresearch.referee.Verdict;
import dev.autoresearch.session.Halt;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run, from the proposal through its repairs to the verdict. */
final class Attempt {
    /**
     * @param judged absent where the proposer made nothing, which uses no run
     * @param stop why the proposer cannot go on
     */
    record Result(Optional<Judged> judged, Optional<Stop> stop) {}

    private final Experiment experiment;
    private final Proposer proposer;
    private final Brief brief;
    private final String task;
    private Slot slot;
    private @Nullable Stop stop;

    Attempt(Experiment experiment, Proposer proposer, Slot slot, Brief brief) {
        this.experiment = experiment;
        this.proposer = proposer;
        this.slot = slot;
        this.brief = brief;
        this.task = brief.toPropose();
    }

    /** This touches the slot's tree alone, so attempts can do it side by side. */
    Optional<Proposal> propose() {
        return ask(Role.PROPOSE, task);
    }

    Result judge(Optional<Proposal> proposal) {
        if (slot.run() != experiment.nextRun()) {
            // An attempt that began beside this one made nothing, and the journal has no gaps.
            slot = new Slot(experiment.nextRun(), slot.standing(), slot.tree(), slot.stopwatch());
        }
        Optional<Judged> judged = proposal.map(made -> made instanceof Proposal.Made change
                ? new Judged(slot, change.hypothesis(), change.notes(), verdictOn(change.hypothesis()))
                : new Judged(
                        slot,
                        "(no proposal)",
                        "",
                        Verdict.without(Outcome.TIMEOUT, ((Proposal.TimedOut) made).detail())));
        return new Result(judged, Optional.ofNullable(stop));
    }

    private Verdict verdictOn(String hypothesis) {
        Verdict verdict = experiment.judge(slot, hypothesis);
        for (int repair = 0;
                repair < experiment.plan.agent().repairs() && proposer.repairs() && experiment.isRepairable(verdict);
                repair++) {
            experiment.reporter.say("Run " + slot.run() + " needs a repair: "
                    + Text.oneLine(experiment.reporter.safe(verdict.reason()), 120));
            Optional<Proposal> mended = ask(Role.REPAIR, brief.toRepair(hypothesis, verdict));
            if (mended.filter(Proposal.Made.class::isInstance).isEmpty() || slot.stillHolds(verdict.patch())) {
                break;
            }
            verdict = experiment.judge(slot, hypothesis);
        }
        return verdict;
    }

    /** Empty if the proposer cannot go on. */
    private Optional<Proposal> ask(Role role, String text) {
        Assignment assignment = new Assignment(
                slot.run(),
                role,
                slot.tree().root(),
                text,
                experiment.referee.incumbent(),
                experiment.history().hypotheses());
        try {
            Proposal proposal = slot.stopwatch().time(Step.PROPOSE, () -> proposer.propose(assignment));
            stop = stopFor(proposal);
            return stop == null ? Optional.of(proposal) : Optional.empty();
        } catch (Halt halt) {
            stop = halt.stop();
            return Optional.empty();
        }
    }

    private @Nullable Stop stopFor(Proposal proposal) {
        if (proposal instanceof Proposal.Exhausted exhausted) {
            return new Stop(
                    StopReason.NO_IDEAS,
                    exhausted.detail(),
                    "To try more than the built-in rewrites, name a coding agent under agent in the policy.");
        }
        if (proposal instanceof Proposal.Failed failed
                && experiment.plan.agent().isBuiltin()) {
            return new Stop(StopReason.AGENT_FAILED, failed.detail(), "Mend that, commit, and run again.");
        }
        return proposal instanceof Proposal.Failed failed
                ? new Stop(
                        StopReason.AGENT_FAILED,
                        "The agent could not run: " + failed.detail(),
                        "Check that the agent works by itself in this repository, then run again.")
                : null;
    }
}
