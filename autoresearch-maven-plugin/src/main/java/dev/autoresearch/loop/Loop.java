package dev.autoresearch.loop;

import dev.autoresearch.io.Text;
import dev.autoresearch.policy.AgentSettings;
import dev.autoresearch.policy.StopLimits.OnFailure;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.propose.AgentProposer;
import dev.autoresearch.propose.Assignment;
import dev.autoresearch.propose.Assignment.Role;
import dev.autoresearch.propose.Proposal;
import dev.autoresearch.propose.Proposer;
import dev.autoresearch.propose.builtin.BuiltinProposer;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Step;
import dev.autoresearch.referee.Stopwatch;
import dev.autoresearch.referee.Verdict;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/** Asks a proposer for one candidate after another, until something stops the session. */
final class Loop {
    private final Experiment experiment;
    private final AgentSettings agent;
    private final Proposer proposer;

    Loop(Experiment experiment) {
        this.experiment = experiment;
        this.agent = experiment.plan.agent();
        this.proposer = proposerFor(experiment);
    }

    private static Proposer proposerFor(Experiment experiment) {
        return experiment.plan.agent().isBuiltin()
                ? new BuiltinProposer(experiment.profiler, experiment.plan.policy())
                : new AgentProposer(experiment.desk().agent(experiment.agentTree.hasHistory()));
    }

    Stop run() {
        while (true) {
            Optional<Stop> stop = experiment.stopCondition().or(this::runOnce);
            if (stop.isPresent()) {
                return stop.get();
            }
        }
    }

    private Optional<Stop> runOnce() {
        Path worktree = experiment.freshWorktree();
        Stopwatch stopwatch = experiment.stopwatch();
        Brief brief = new Brief(experiment);
        Proposal proposal = ask(Role.PROPOSE, brief.toPropose(), worktree, stopwatch);
        if (proposal instanceof Proposal.TimedOut late) {
            return experiment.record("(no proposal)", Verdict.without(Outcome.TIMEOUT, late.detail()), stopwatch);
        }
        if (!(proposal instanceof Proposal.Made made)) {
            return Optional.of(stopFor(proposal));
        }
        Verdict verdict = experiment.judge(made.hypothesis(), stopwatch);
        for (int repair = 0; repair < agent.repairs() && isRepairable(verdict); repair++) {
            experiment.reporter.say("Run " + experiment.nextRun() + " needs a repair: "
                    + Text.oneLine(experiment.reporter.safe(verdict.reason()), 120));
            Proposal mended = ask(Role.REPAIR, brief.toRepair(made.hypothesis(), verdict), worktree, stopwatch);
            if (!(mended instanceof Proposal.Made)) {
                Optional<Stop> stop = experiment.record(made.hypothesis(), verdict, stopwatch);
                return mended instanceof Proposal.TimedOut ? stop : Optional.of(stopFor(mended));
            }
            String brokenPatch = verdict.patch();
            verdict = experiment.judge(made.hypothesis(), stopwatch);
            if (!brokenPatch.isEmpty() && verdict.patch().equals(brokenPatch)) {
                break;
            }
        }
        return experiment.record(made.hypothesis(), verdict, stopwatch);
    }

    private Proposal ask(Role role, String brief, Path worktree, Stopwatch stopwatch) {
        Set<String> tried = experiment.history().hypotheses();
        Assignment assignment =
                new Assignment(experiment.nextRun(), role, worktree, brief, experiment.referee.incumbent(), tried);
        return stopwatch.time(Step.PROPOSE, () -> proposer.propose(assignment));
    }

    private boolean isRepairable(Verdict verdict) {
        boolean discardsFailures = experiment.plan.budgets().limits().onFailure() == OnFailure.DISCARD;
        return proposer.repairs()
                && (verdict.outcome() == Outcome.BUILD_FAILED
                        // The audit meets a syntax error before the compiler does.
                        || verdict.outcome() == Outcome.UNAUDITABLE
                        || (verdict.outcome() == Outcome.TESTS_FAILED && discardsFailures));
    }

    private static Stop stopFor(Proposal proposal) {
        if (proposal instanceof Proposal.Exhausted exhausted) {
            return new Stop(
                    StopReason.NO_IDEAS,
                    exhausted.detail(),
                    "To try more than the built-in rewrites, name a coding agent under agent in the policy.");
        }
        return new Stop(
                StopReason.AGENT_FAILED,
                "The agent could not run: " + ((Proposal.Failed) proposal).detail(),
                "Check that the agent works by itself in this repository, then run again.");
    }
}
