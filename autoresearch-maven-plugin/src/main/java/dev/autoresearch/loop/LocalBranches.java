package dev.autoresearch.loop;

import dev.autoresearch.agent.Agent;
import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.process.SideBySide;
import dev.autoresearch.propose.AgentProposer;
import dev.autoresearch.propose.Proposal;
import dev.autoresearch.propose.Proposer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Runs a round's branches on this machine, in step: all propose at once, and then each is judged in turn. No agent is
 * at work while anything is measured.
 */
final class LocalBranches {
    private final Experiment experiment;
    private final List<Branch> branches;
    private final Agent agent;

    LocalBranches(Experiment experiment, Event.Round round) {
        this.experiment = experiment;
        this.branches = Branch.allOf(experiment, round);
        this.agent = experiment.desk().agent(false);
    }

    /** Returns what ends the session, if a run does that. */
    Optional<Stop> explore() {
        try {
            for (List<Branch> due = due(); !due.isEmpty(); due = due()) {
                Optional<Stop> stop = step(due);
                if (stop.isPresent()) {
                    return stop;
                }
            }
            return Optional.empty();
        } finally {
            branches.forEach(branch -> Folders.delete(branch.tree().root()));
        }
    }

    private List<Branch> due() {
        var budgets = experiment.plan.budgets();
        boolean targetReached = branches.stream()
                .anyMatch(branch -> budgets.reachedBy(branch.standing().metric(), experiment.direction())
                        .isPresent());
        if (targetReached || ForkRounds.obstacle(experiment).isPresent()) {
            return List.of();
        }
        List<Branch> live = branches.stream().filter(Branch::hasRunsLeft).toList();
        // After a resume in the middle of a step, those that are behind finish it first.
        int fewest =
                live.stream().mapToInt(branch -> branch.runs().size()).min().orElse(0);
        List<Branch> due = live.stream()
                .filter(branch -> branch.runs().size() == fewest)
                .limit(budgets.limits().maxRuns()
                        - experiment.history().spending().runs())
                .toList();
        return leavesTimeToChoose(due.size()) ? due : List.of();
    }

    /** A round that the deadline cuts short has no choice, so the session would end without its branches' keeps. */
    private boolean leavesTimeToChoose(int runs) {
        List<Event.Run> made = experiment.history().rounds().pending();
        return made.stream()
                .filter(run -> run.kept() != null)
                .map(new Closing(experiment)::timeNeeded)
                .allMatch(closing ->
                        experiment.hasTimeFor(Pace.of(made).step(runs).plus(closing)));
    }

    private Optional<Stop> step(List<Branch> due) {
        Proposer proposer = new AgentProposer(agent.sharedAmong(due.size()));
        List<Attempt> attempts = new ArrayList<>();
        for (Branch branch : due) {
            Slot slot = branch.begin(experiment.nextRun() + attempts.size());
            String advice = branch.runs().isEmpty() ? branch.advice() : "";
            attempts.add(new Attempt(experiment, proposer, slot, new Brief(experiment, slot.standing(), advice)));
        }
        List<Optional<Proposal>> proposals = SideBySide.map(attempts, Attempt::propose);
        // The other proposals are paid for, so a proposer that cannot go on ends the session only after this step.
        Optional<Stop> deferred = Optional.empty();
        for (int i = 0; i < attempts.size(); i++) {
            Attempt.Result result = attempts.get(i).judge(proposals.get(i));
            deferred = deferred.or(result::stop);
            Optional<Stop> stop = result.judged()
                    .flatMap(experiment::record)
                    .or(() -> result.stop().filter(why -> why.reason() == StopReason.TAMPERED));
            if (stop.isPresent()) {
                return stop;
            }
            if (deferred.isEmpty() && due.get(i).hasRunsLeft()) {
                experiment.hotspots.refresh();
            }
        }
        return deferred;
    }
}
